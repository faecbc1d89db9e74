// `0.1.0/drafts.json` is what that release wrote to `sessionStorage` while each card was filled in.
import { render, screen } from "@testing-library/react";
import { parseEvent, PendingRequests, RequestCard, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";
import { dateWidget, numberWidget } from "subako-kit/widgets";
import { expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { field, untilStatuses } from "../support/queries.js";
import recordings from "./0.1.0/drafts.json" with { type: "json" };

const widgets = [dateWidget, numberWidget];

/** Shows the recorded card again, over the recorded storage. Returns the bodies that it sends. */
async function reopen({ event, read, userKey, draftKey, sessionId, storage }) {
  for (const [name, text] of Object.entries(storage)) sessionStorage.setItem(name, text);
  const sent = [];
  if (sessionId) {
    const mock = createMockSubako();
    const session = mock.createSession({ log: event });
    const fetch = (url, init) => {
      if (init.method === "POST") sent.push(JSON.parse(init.body));
      return mock.fetch(url.replace(sessionId, session.id), init);
    };
    render(
      <SubakoKitProvider client={mock.createClient({ fetch })} {...{ userKey, widgets }}>
        <PendingRequests sessionId={sessionId} />
      </SubakoKitProvider>,
    );
  } else {
    const send = (body) => void sent.push(body);
    render(
      <RequestCard
        event={read === "parseEvent" ? parseEvent(event) : JSON.parse(event)}
        {...{ userKey, draftKey, widgets, onRespond: send, onDecide: send }}
      />,
    );
  }
  await untilStatuses("pending");
  return sent;
}

const ofType = (type) => recordings.filter(({ event }) => JSON.parse(event).type === type);

test.each(ofType("input_requested"))("0.1.0's draft of $name opens whole", async (recording) => {
  const sent = await reopen(recording);
  expect(field("Reason")).toHaveValue("Not now");
  expect(field("Other answer")).toHaveValue("金曜日");
  expect(field("Your name")).toHaveValue(" Table 4\nby the window ");
  expect(screen.getByLabelText("Arrival")).toHaveValue("2030-01-15");
  expect(field("Guests")).toHaveValue("1,");
  const ticked = [...document.querySelectorAll(":checked")];
  expect(ticked.map((box) => box.labels[0].textContent.trim())).toEqual(["Wed", "Other", "No"]);

  press("Back");
  press("Submit");
  await screen.findByText("Enter a number, such as 1,234.5.");
  fill("Guests", "12");
  press("Submit");
  await untilStatuses(recording.sessionId ? "submitted" : "sent");
  expect(sent[0].data.answers.map(({ outcome }) => outcome.data.value)).toEqual([
    ["Wed", "金曜日"],
    " Table 4\nby the window ",
    false,
    "2030-01-15",
    12,
  ]);
});

test.each(ofType("approval_requested"))("0.1.0's draft of $name opens whole", async (recording) => {
  const sent = await reopen(recording);
  press("Deny request");
  await untilStatuses("sent");
  expect(sent).toEqual([{ decision: "deny", message: "Wrong order" }]);
});
