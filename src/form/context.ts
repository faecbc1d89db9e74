"use client";
import { createContext } from "react";
import { usePartContext } from "../card/context.js";
import type { FormState } from "./use-input-form.js";

export const FormContext = /* @__PURE__ */ createContext<FormState | undefined>(undefined);

/** The state of the `Form.Root` around the caller, for a part of your own. */
export function useInputFormState(): FormState {
  return usePartContext(FormContext, "<Form.Root>");
}
