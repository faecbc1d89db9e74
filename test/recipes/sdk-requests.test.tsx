import { render, screen } from "@testing-library/react";
import { setupServer } from "msw/node";
import { subakoHandlers } from "subako-kit/msw";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { untilStatuses } from "../support/queries.js";
import { Requests } from "./sdk-requests.js";
import { mock } from "./sdk-stand-in.js";

const server = setupServer(
  ...subakoHandlers(mock, { baseUrl: "/api/subako", addCredential: true }),
);
beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
afterAll(() => server.close());

test("the recipe for Subako's own SDK renders before its session is there, and settles both kinds", async () => {
  const session = mock.createSession();
  const { settled } = session.requestApproval();
  session.requestInput();
  render(<Requests sessionId={session.id} />);
  await untilStatuses("pending", "pending");
  press("Allow");
  fill("Your name", "Table 4");
  press("Submit");
  await untilStatuses("allowed", "submitted");
  expect(await settled).toMatchObject({ decision: "allow" });
});

test("an answer that fails is not retried, and waits for another press", async () => {
  const session = mock.createSession();
  session.requestApproval();
  mock.failNext({ type: "status", status: 503, route: "settle" });
  render(<Requests sessionId={session.id} />);
  await untilStatuses("pending");
  press("Allow");
  await screen.findByRole("alert");
  await untilStatuses("pending");
  press("Allow");
  await untilStatuses("allowed");
});
