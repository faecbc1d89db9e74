"use client";
import { createContext } from "react";
import { usePartContext } from "../card/context.js";
import type { ApprovalState } from "./use-approval.js";

export const ApprovalContext = /* @__PURE__ */ createContext<ApprovalState | undefined>(undefined);

/** Returns the state of the nearest `Approval.Root`. Use it to write your own part. */
export function useApprovalState(): ApprovalState {
  return usePartContext(ApprovalContext, "<Approval.Root>");
}
