import type { Meta, StoryObj } from "@storybook/react-vite";
import { useId, useMemo, useState } from "react";
import { expect } from "storybook/test";
import {
  parseEvent,
  RequestCard,
  SubakoError,
  SubakoKitProvider,
  type Locale,
  type RequestedEvent,
} from "subako-kit";
import { dateWidget, numberWidget } from "subako-kit/widgets";
import { localeOf, wordsOf } from "./language.js";
import { booking, onDecide, onRespond } from "./samples.js";
import { seatPicker } from "./seat-picker.js";

const APPROVAL = `{
  "type": "approval_requested",
  "call_id": "call_1",
  "server": "fn:billing",
  "tool": "issue_refund",
  "arguments": { "order_id": 9007199254740993, "amount": 640.50 }
}`;

function read(text: string): { event?: RequestedEvent; fault?: string | undefined } {
  try {
    const event = parseEvent(text);
    if (event.type === "approval_requested" || event.type === "input_requested") {
      return {
        event,
        fault: event.unreadable && `This request cannot be read: ${event.unreadable}.`,
      };
    }
    return { fault: `An event of the type ${event.type} asks for nothing.` };
  } catch (error) {
    if (error instanceof SubakoError) return { fault: error.message };
    throw error;
  }
}

function describeFault({ message, cause }: SubakoError): string {
  return `The widget ${message} ${cause ? JSON.stringify(cause) : ""}`;
}

function Preview({ text, locale }: { text: string; locale: Locale }) {
  const { event, fault } = useMemo(() => read(text), [text]);
  const [body, setBody] = useState<object>();
  const [faults, setFaults] = useState<string[]>([]);
  const draftKey = useId();
  const noting =
    <Body extends object>(send: (sent: Body, asked: RequestedEvent) => unknown) =>
    (sent: Body, asked: RequestedEvent) => {
      setBody(sent);
      return send(sent, asked);
    };
  return (
    <div className="stack">
      {fault && <output>{fault}</output>}
      {faults.map((message) => (
        <output key={message}>{message}</output>
      ))}
      {event && (
        <SubakoKitProvider
          locale={locale}
          onError={(error) => setFaults((all) => [...all, describeFault(error)])}
        >
          <RequestCard
            event={event}
            // A new one for each text, so that an event which has been answered can be tried again.
            draftKey={draftKey}
            widgets={[seatPicker, dateWidget, numberWidget]}
            onDecide={noting(onDecide)}
            onRespond={noting(onRespond)}
          />
        </SubakoKitProvider>
      )}
      {body && <pre className="host-code">{JSON.stringify(body, null, 2)}</pre>}
    </div>
  );
}

function Playground({ locale }: { locale: Locale }) {
  const [text, setText] = useState(APPROVAL);
  return (
    <div className="columns">
      <div className="stack">
        <div className="row">
          <label htmlFor="event">Paste an event, or start from</label>
          <button className="host-button" onClick={() => setText(APPROVAL)}>
            an approval
          </button>
          <button className="host-button" onClick={() => setText(JSON.stringify(booking, null, 2))}>
            a form
          </button>
        </div>
        <textarea
          id="event"
          className="host-code host-editor"
          dir="ltr"
          rows={16}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      <Preview key={text} text={text} locale={locale} />
    </div>
  );
}

export default {
  title: "Playground",
  render: (_, { globals }) => <Playground locale={localeOf(globals)} />,
} satisfies Meta;

/** Answer the card to see the body that it would post. */
export const PasteAnEvent: StoryObj = {};

export const WhatIsWrong: StoryObj = {
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.clear(canvas.getByRole("textbox"));
    await userEvent.paste(
      '{"type":"input_requested","call_id":"call_1","request":{"questions":[{"id":"day"}]}}',
    );
    await expect(canvas.getByRole("status")).toHaveTextContent("request.questions.0.prompt");
    await userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).decline }));
    await userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).confirmDecline }));
    await expect(await canvas.findByText(/"type": "declined"/)).toBeInTheDocument();
  },
};
