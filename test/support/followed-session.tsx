import { screen } from "@testing-library/react";
import { PendingRequests, useConnection } from "subako-kit";
import { setup } from "./setup.js";
import { advanceTimers } from "./timers.js";

/** Appends events that concern no request. */
export const appendUnrelatedEvents = (session, count) =>
  Array.from({ length: count }, () => session.append({ type: "custom" }));

/** Shows the connection status in a heading, where `connection()` reads it. */
export const Status = ({ id }) => <h1>{useConnection(id).status}</h1>;

export const connection = () => screen.getByRole("heading").textContent;

/** A session with one pending approval, shown and followed. It needs fake timers. */
export async function setupFollowing(options = {}, props = {}) {
  const context = setup({ ...options, client: { pollIntervalMs: 5000, ...options.client } });
  const { event } = context.session.requestApproval();
  const { id } = context.session;
  const view = context.show(
    <>
      <Status id={id} />
      <PendingRequests sessionId={id} />
    </>,
    { onError: () => {}, ...props },
  );
  await advanceTimers();
  return { ...context, ...view, event };
}
