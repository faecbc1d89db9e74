import { screen } from "@testing-library/react";
import { PendingRequests, useConnection } from "subako-kit";
import { world } from "./setup.js";
import { pass } from "./timers.js";

/** Appends events that concern no request. */
export const chatter = (session, count) =>
  Array.from({ length: count }, () => session.append({ type: "custom" }));

/** Shows the connection status in a heading, where `connection()` reads it. */
export const Status = ({ id }) => <h1>{useConnection(id).status}</h1>;

export const connection = () => screen.getByRole("heading").textContent;

const quiet = { onError: () => {} };

/** A session with one pending approval, shown and followed. It needs fake timers. */
export async function following(options = {}, props = {}) {
  const here = world({ ...options, client: { pollIntervalMs: 5000, ...options.client } });
  const { event } = here.session.requestApproval();
  const { id } = here.session;
  const view = here.show(
    <>
      <Status id={id} />
      <PendingRequests sessionId={id} />
    </>,
    { ...quiet, ...props },
  );
  await pass();
  return { ...here, ...view, event };
}
