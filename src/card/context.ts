import { createContext, useContext, type Context } from "react";
import type { CardState } from "./use-card.js";

export const CardContext = /* @__PURE__ */ createContext<CardState | undefined>(undefined);

export function usePartContext<T>(context: Context<T | undefined>, root: string): T {
  const value = useContext(context);
  if (value === undefined) throw new Error(`This part of a card must be inside ${root}.`);
  return value;
}

export function useCardState(): CardState {
  return usePartContext(CardContext, "<Approval.Root> or <Form.Root>");
}
