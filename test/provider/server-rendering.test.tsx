import { act, render } from "@testing-library/react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import {
  ApprovalCard,
  FormRenderer,
  PendingRequests,
  RequestCard,
  RequestHistory,
  RequestInbox,
  RequestsPopover,
  SubakoKitProvider,
} from "subako-kit";
import { approvalResolved, inputRequested, selectQuestion, textQuestion } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { fill } from "../support/actions.js";
import { field, statuses, untilStatuses } from "../support/queries.js";
import { noop } from "../support/render-card.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

test("a server renders every component with no fetch, style attribute or draft, and it hydrates cleanly", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const { session, client, requests } = setup();
  const { event } = session.requestApproval();
  const form = inputRequested({
    created_at: event.created_at,
    questions: [textQuestion(), selectQuestion()],
  });
  const sessionId = session.id;
  const app = (
    <SubakoKitProvider client={client} userKey="user_1">
      <RequestCard sessionId={sessionId} event={event} />
      <ApprovalCard event={event} onDecide={noop} />
      <ApprovalCard
        event={event}
        settledBy={approvalResolved({ ...event, type: "approval_resolved", seq: 99 })}
      />
      <FormRenderer event={form} draftKey="chat" onRespond={noop} />
      <RequestHistory sessionId={sessionId} />
      <RequestsPopover sessionId={sessionId} />
      <RequestInbox sessions={[]} />
      <PendingRequests sessionId={sessionId} />
    </SubakoKitProvider>
  );
  const typed = render(
    <FormRenderer event={form} draftKey="chat" userKey="user_1" onRespond={noop} />,
  );
  fill("Your name", "A draft");
  typed.unmount();

  const host = document.body.appendChild(document.createElement("div"));
  host.innerHTML = renderToString(app);
  await advanceTimers(1000);
  expect([requests, host.querySelector("[style]"), statuses()]).toEqual([
    [],
    null,
    ["loading", "pending", "allowed", "pending"],
  ]);
  expect(host.innerHTML).not.toContain("A draft");

  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(host, app, { onRecoverableError }));
  await untilStatuses("pending", "pending", "allowed", "pending", "pending");
  expect(field("Your name")).toHaveValue("A draft");
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
  host.remove();
});
