import type { Meta, StoryObj } from "@storybook/react-vite";
import { useEffect, useState } from "react";
import { expect } from "storybook/test";
import { SubakoKitProvider, type Locale, type Logged } from "subako-kit";
import { client, mock, sendMessage, startWorker } from "./demo/backend.js";
import { Chat } from "./demo/chat.js";
import "./demo/demo.css";
import { Wire } from "./demo/wire.js";
import { localeOf, wordsOf } from "./language.js";
import { seatPicker } from "./seat-picker.js";
import { ticketRefund } from "./tools.js";

function useLog(sessionId: string): Logged[] {
  const [events, setEvents] = useState<Logged[]>([]);
  useEffect(() => {
    const controller = new AbortController();
    void (async () => {
      const log: Logged[] = [];
      for await (const event of client.streamEvents(sessionId, {
        afterSeq: 0,
        signal: controller.signal,
      })) {
        log.push(event);
        setEvents([...log]);
      }
    })();
    return () => controller.abort();
  }, [sessionId]);
  return events;
}

function Demo({ sessionId, locale }: { sessionId: string; locale: Locale }) {
  const events = useLog(sessionId);
  return (
    <SubakoKitProvider
      client={client}
      tools={[ticketRefund]}
      widgets={[seatPicker]}
      locale={locale}
    >
      <div className="demo">
        <Chat sessionId={sessionId} events={events} />
        <Wire sessionId={sessionId} events={events} />
      </div>
    </SubakoKitProvider>
  );
}

export default {
  title: "Demo",
  parameters: { options: { showPanel: false } },
  loaders: async () => {
    await startWorker();
    const { id } = mock.createSession();
    await sendMessage(id, "Friday’s show was cancelled. What happens to my tickets?");
    return { sessionId: id };
  },
  render: (_, { loaded, globals }) => (
    <Demo locale={localeOf(globals)} sessionId={loaded.sessionId} />
  ),
} satisfies Meta;

/** A scripted agent on the mock, behind MSW. When it has finished, any message starts it again. */
export const SupportChat: StoryObj = { name: "Support chat" };

export const PlayedThrough: StoryObj = {
  name: "Played through",
  play: async ({ canvas, userEvent, globals }) => {
    const patient = { timeout: 15_000 };
    await userEvent.click(
      await canvas.findByRole("button", { name: wordsOf(globals).allow }, patient),
    );
    await userEvent.click(await canvas.findByRole("radio", { name: "Tuesday" }, patient));
    await userEvent.click(canvas.getByRole("gridcell", { name: "B4" }));
    await userEvent.keyboard("{ArrowRight} ");
    await userEvent.type(
      canvas.getByRole("textbox", { name: "Name for the booking" }),
      "Row B party{Control>}{Enter}{/Control}",
    );
    const booked = await canvas.findByText(
      "Booked for Row B party: Tuesday, seats B4, B5.",
      {},
      patient,
    );
    await expect(booked).toBeVisible();
  },
};
