import { render, screen } from "@testing-library/react";
import { FormRenderer, parseEvent, requestsFrom } from "subako-kit";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { fill, press } from "../support/actions.js";
import { widget } from "../support/custom-widget.js";
import { button, cards, field, untilStatuses } from "../support/queries.js";

const ID = "9007199254740993";
const asking = (id) =>
  `{"type":"input_requested","call_id":"c","request":{"questions":[{"id":"q","prompt":"Which?","required":true,"widget":{"type":"custom","data":{"id":"w","props":{"id":${id}}}}}]}}`;
const answering = (id) =>
  `{"type":"input_resolved","call_id":"c","resolution":{"type":"submitted","data":{"answers":[{"question_id":"q","outcome":{"type":"answered","data":{"value":{"id":${id}}}}}]}}}`;

const picker = (more) =>
  widget({
    component: ({ props, onChange }) => (
      <button onClick={() => onChange(props.id)}>Pick {props.id}</button>
    ),
    ...more,
  });

function show(event, widgetFields, props) {
  const onRespond = vi.fn();
  render(<FormRenderer {...{ event, onRespond }} widgets={[picker(widgetFields)]} {...props} />);
  return onRespond;
}

describe("a 64-bit number", () => {
  test("in props is shown and sent as a string of its digits", async () => {
    const onRespond = show(parseEvent(asking(ID)));
    press(`Pick ${ID}`);
    press("Submit");
    await untilStatuses("sent");
    expect(onRespond.mock.calls[0][0].data.answers[0].outcome.data.value).toBe(ID);
  });

  test.each([
    ["its schema wants a number", parseEvent, { props: z.object({ id: z.number() }) }],
    ["its schema would round it", parseEvent, { props: z.object({ id: z.coerce.number() }) }],
    ["the app has rounded it", JSON.parse, {}],
  ])("makes its question unsupported if %s", (_, parse, fields) => {
    show(parse(asking(ID)), fields);
    expect(button("Ask another way")).toBeVisible();
  });

  test("is not sent if the widget rounds it", async () => {
    const onRespond = show(parseEvent(asking(ID)), {
      component: ({ props, onChange }) => (
        <button onClick={() => onChange(Number(props.id))}>Pick</button>
      ),
    });
    press("Pick");
    press("Submit");
    await screen.findByText("This answer cannot be used.");
    expect(onRespond).not.toHaveBeenCalled();
  });

  test.each([
    [parseEvent, ID],
    [JSON.parse, "cannot be shown exactly"],
  ])("in a colleague's answer is exact, or not shown (%#)", (parse, shown) => {
    show(parseEvent(asking(1)), {}, { settledBy: parse(answering(ID)) });
    expect(cards()[0]).toHaveTextContent(shown);
  });

  test("tells a repeated request from the first", () => {
    const events = [asking(ID), asking("9007199254740992")].map((text, at) => ({
      ...parseEvent(text),
      seq: at + 1,
    }));
    expect(requestsFrom(events).at(-1).askedAgain).toBe("changed");
  });

  test("does not lose a draft that was named by the rounded form", async () => {
    const props = { userKey: "ann", draftKey: "s" };
    const first = render(
      <FormRenderer event={JSON.parse(asking(ID))} onRespond={vi.fn()} {...props} />,
    );
    press("Decline");
    fill("Reason", "Not now");
    first.unmount();
    show(parseEvent(asking(ID)), {}, props);
    expect(field("Reason")).toHaveValue("Not now");
    press("Decline to answer");
    await untilStatuses("sent");
  });
});
