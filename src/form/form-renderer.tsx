"use client";
import { forwardRef } from "react";
import type { PartProps } from "../ui/part.js";
import type { FormOptions } from "./use-input-form.js";
import * as Form from "./parts.js";

/** The props of `FormRenderer`. */
export interface FormRendererProps extends FormOptions, Omit<PartProps, "asChild" | "children"> {}

/** Shows the agent's questions, sends the answers, and then shows how the form ended. */
export const FormRenderer = /* @__PURE__ */ forwardRef<HTMLDivElement, FormRendererProps>(
  function FormRenderer(props, ref) {
    return (
      <Form.Root {...props} ref={ref}>
        <Form.Header />
        <Form.Warnings />
        <Form.Questions />
        <Form.Reason />
        <Form.Receipt />
        <Form.Actions>
          <Form.Alert />
          <Form.Decline />
          <Form.Submit />
          <Form.Back />
          <Form.ConfirmDecline />
        </Form.Actions>
      </Form.Root>
    );
  },
);
