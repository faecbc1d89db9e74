// The payloads are those of Subako's "Approvals and forms" page.
import { render, waitFor } from "@testing-library/react";
import { FormRenderer, PendingRequests } from "subako-kit";
import { expect, test, vi } from "vitest";
import exampleForm from "../fixtures/example-form.json";
import recorded from "../fixtures/support-session.jsonl?raw";
import { fill, pick, press } from "../support/actions.js";
import { cards, rows, untilStatuses } from "../support/queries.js";
import { setup } from "../support/setup.js";

const SUBMITTED = {
  type: "submitted",
  data: {
    answers: [
      { question_id: "day", outcome: { type: "answered", data: { value: ["Tue"] } } },
      { question_id: "seating", outcome: { type: "skipped" } },
    ],
  },
};

test("the example form, with no seq and no provider, gives the example body", async () => {
  const onRespond = vi.fn();
  render(<FormRenderer event={exampleForm} onRespond={onRespond} />);
  pick("Tue");
  press("Submit");
  await waitFor(() => expect(onRespond).toHaveBeenCalledExactlyOnceWith(SUBMITTED, exampleForm));
});

test("the example form finds itself in a session by its content, and posts the example body", async () => {
  const { session, show, bodies } = setup();
  session.append(exampleForm);
  show(<FormRenderer sessionId={session.id} event={exampleForm} />);
  await untilStatuses("pending");
  pick("Tue");
  press("Submit");
  await untilStatuses("submitted");
  expect(bodies()).toEqual([SUBMITTED]);
});

test("denying and declining post the example bodies", async () => {
  const { session, show, bodies } = setup();
  session.requestApproval();
  session.append(exampleForm);
  show(<PendingRequests sessionId={session.id} />);
  await untilStatuses("pending", "pending");

  press("Deny");
  fill("Reason", "Refunds over $500 need a manager.");
  press("Deny request");
  await untilStatuses("denied", "pending");
  press("Decline");
  fill("Reason", "Not now.");
  press("Decline to answer");
  await waitFor(() => expect(cards().at(-1)).toHaveAttribute("data-status", "declined"));
  expect(bodies()).toEqual([
    { decision: "deny", message: "Refunds over $500 need a manager." },
    { type: "declined", data: { message: "Not now." } },
  ]);
});

test("a recorded session's two pending requests can be settled", async () => {
  const { session, show, bodies } = setup({ session: { log: recorded } });
  show(<PendingRequests sessionId={session.id} />);
  await untilStatuses("pending", "pending");
  expect(rows().slice(0, 2)).toEqual([
    ["order_id", "9007199254740993"],
    ["amount", "640.50"],
  ]);

  pick("水曜");
  pick("No");
  press("Allow");
  press("Submit");
  await untilStatuses("allowed", "submitted");
  expect(bodies()).toContainEqual({ decision: "allow" });
  expect(bodies().find((body) => body.type).data.answers).toEqual([
    { question_id: "pickup.day", outcome: { type: "answered", data: { value: ["水曜"] } } },
    { question_id: "details", outcome: { type: "skipped" } },
    { question_id: "boxed", outcome: { type: "answered", data: { value: false } } },
    { question_id: "locker", outcome: { type: "unsupported" } },
  ]);
});
