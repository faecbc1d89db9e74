import type { Meta, StoryObj } from "@storybook/react-vite";
import { lazy } from "react";
import { expect, fn } from "storybook/test";
import { FormRenderer, type Question } from "subako-kit";
import {
  confirmQuestion,
  customQuestion,
  inputRequested,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { dateWidget, numberWidget } from "subako-kit/widgets";
import { address } from "./address.js";
import { wordsOf } from "./language.js";
import { booking, minutesAgo, onRespond } from "./samples.js";
import { seatPicker } from "./seat-picker.js";

const meta = {
  title: "Forms",
  component: FormRenderer,
  tags: ["autodocs"],
  args: { event: booking, onRespond: fn(onRespond), readOnly: false },
} satisfies Meta<typeof FormRenderer>;
export default meta;
type Story = StoryObj<typeof FormRenderer>;

const asking = (...questions: Question[]) =>
  inputRequested({ created_at: minutesAgo(5), questions });

const neverLoads = lazy(() => new Promise<never>(() => {}));

export const Pending: Story = {};

export const WithAnError: Story = {
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole("radio", { name: "Tue" }));
    await userEvent.click(canvas.getByRole("checkbox", { name: "Vegetarian" }));
    await userEvent.click(canvas.getByRole("checkbox", { name: wordsOf(globals).other }));
    await userEvent.keyboard("No shellfish");
    await userEvent.click(canvas.getByRole("radio", { name: wordsOf(globals).no }));
    await userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).submit }));
    await expect(await canvas.findByText(wordsOf(globals).answerRequired)).toBeVisible();
  },
};

export const Declining: Story = {
  args: { event: asking(confirmQuestion()) },
  play: ({ globals, canvas, userEvent }) =>
    userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).decline })),
};

export const Folded: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole("button", { expanded: true })),
};

export const HeadersAndLongText: Story = {
  args: {
    event: asking(
      selectQuestion({
        header: "Remedy",
        prompt: "A refund or a replacement?",
        options: ["Refund", "Replacement"],
      }),
      textQuestion({
        header: "Damage",
        prompt: "What was damaged?",
        multiline: true,
        required: false,
      }),
    ),
  },
};

const zones = Intl.supportedValuesOf("timeZone").map((zone) => zone.replaceAll("_", " "));
export const LongList: Story = {
  args: {
    event: asking(
      selectQuestion({ prompt: "Where are your offices?", options: zones, multiple: true }),
    ),
  },
};

/** The arrow keys move between seats, and Space picks one. */
export const SeatPicker: Story = {
  args: {
    widgets: [seatPicker],
    event: asking(
      customQuestion("seat_picker", { prompt: "Pick your seats", props: { venue: "Main hall" } }),
    ),
  },
};

export const OneCannotBeShown: Story = {
  args: {
    event: asking(customQuestion("locker_map", { prompt: "Pick a locker" }), confirmQuestion()),
  },
};
export const NoneCanBeShown: Story = {
  args: { event: asking(customQuestion("locker_map", { prompt: "Pick a locker" })) },
};
export const InvisibleCharacters: Story = {
  args: {
    event: asking(
      selectQuestion({
        prompt: "Send which\u200B file?",
        options: ["report\u202Efdp.exe", "notes.txt"],
      }),
    ),
  },
};
export const Unreadable: Story = {
  args: { event: JSON.parse('{"type":"input_requested","call_id":"call_1"}') },
};
export const ReadOnly: Story = { args: { readOnly: true } };

export const Refused: Story = {
  args: {
    event: asking(textQuestion({ prompt: "Booking code" })),
    onRespond: () =>
      Response.json(
        { error: { code: "invalid_request", message: "The code is too long." } },
        { status: 400 },
      ),
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole("textbox"), "ABC-123456{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("The code is too long.");
  },
};

export const DateAndNumber: Story = {
  args: {
    widgets: [dateWidget, numberWidget],
    event: asking(
      customQuestion("date", { prompt: "When do you arrive?", props: { min: "2030-01-01" } }),
      customQuestion("number", {
        prompt: "How many guests?",
        props: { min: 1, max: 12, integer: true },
      }),
    ),
  },
};

export const WidgetStillLoading: Story = {
  args: { event: SeatPicker.args?.event },
  render: (args) => <FormRenderer {...args} widgets={[{ ...seatPicker, component: neverLoads }]} />,
};

/** `fieldsWidget` draws this from a schema alone. */
export const Address: Story = {
  args: {
    widgets: [address],
    event: asking(customQuestion("address", { prompt: "Where shall we send it?" })),
  },
};

export const AddressWithErrors: Story = {
  args: { ...Address.args },
  play: async ({ globals, canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole("textbox", { name: "Postcode" }), "123");
    await userEvent.type(canvas.getByRole("textbox", { name: "Deliver from" }), "3.1.2030");
    await userEvent.click(canvas.getByRole("button", { name: wordsOf(globals).submit }));
    await expect(await canvas.findByText("A postcode has five digits.")).toBeVisible();
  },
};
