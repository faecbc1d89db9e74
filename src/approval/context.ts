"use client";
import { createContext } from "react";
import { usePartContext } from "../card/context.js";
import type { ApprovalState } from "./use-approval.js";

export const ApprovalContext = /* @__PURE__ */ createContext<ApprovalState | undefined>(undefined);

/** The state of the `Approval.Root` around the caller, for a part of your own. */
export function useApprovalState(): ApprovalState {
  return usePartContext(ApprovalContext, "<Approval.Root>");
}
