import type { RequestedEvent } from "subako-kit/client";

/** Any call does, unless it is known to be a refund of at most $500. */
export function needsManager(event: RequestedEvent): boolean {
  if (event.type !== "approval_requested") return false;
  const { amount_minor, currency } = event.arguments;
  const isSmall = currency === "USD" && typeof amount_minor === "number" && amount_minor <= 50_000;
  return !(event.server === "fn:billing" && event.tool === "issue_refund" && isSmall);
}
