import { cleanup } from "@testing-library/react";
import { clearDrafts, PendingRequests } from "subako-kit";
import { fill } from "./actions.js";
import { untilStatuses } from "./queries.js";
import { world } from "./setup.js";

export const stored = () => Object.fromEntries(Object.entries(sessionStorage));

/** Loses everything but `sessionStorage`. */
export function reload() {
  const kept = stored();
  cleanup();
  clearDrafts();
  for (const [name, text] of Object.entries(kept)) sessionStorage.setItem(name, text);
}

/** A pending form in a session, with half an answer typed into it. */
export async function typing(props = { userKey: "user_1" }) {
  const here = world({ client: { maxRetries: 0 } });
  const { event } = here.session.requestInput({ call_id: "form" });
  const list = <PendingRequests sessionId={here.session.id} />;
  const view = here.show(list, props);
  await untilStatuses("pending");
  fill("Your name", "Half a thought");
  return { ...here, ...view, event, list };
}
