"use client";
import { createContext } from "react";
import { usePartContext } from "../card/context.js";
import type { FormState } from "./use-input-form.js";

export const FormContext = /* @__PURE__ */ createContext<FormState | undefined>(undefined);

/** Returns the state of the nearest `Form.Root`. Use it to write your own part. */
export function useInputFormState(): FormState {
  return usePartContext(FormContext, "<Form.Root>");
}
