import { cleanup } from "@testing-library/react";
import { clearDrafts, PendingRequests } from "subako-kit";
import { fill } from "./actions.js";
import { untilStatuses } from "./queries.js";
import { setup } from "./setup.js";

export const storedItems = () => Object.fromEntries(Object.entries(sessionStorage));

/** Loses everything but `sessionStorage`. */
export function reload() {
  const kept = storedItems();
  cleanup();
  clearDrafts();
  for (const [name, text] of Object.entries(kept)) sessionStorage.setItem(name, text);
}

/** A pending form in a session, with half an answer typed into it. */
export async function setupDraft(props = { userKey: "user_1" }) {
  const context = setup({ client: { maxRetries: 0 } });
  const { event } = context.session.requestInput({ call_id: "form" });
  const list = <PendingRequests sessionId={context.session.id} />;
  const view = context.show(list, props);
  await untilStatuses("pending");
  fill("Your name", "Half a thought");
  return { ...context, ...view, event, list };
}
