import * as z from "zod/mini";
import type { Question } from "./questions.js";
import { isMaybeText, isText } from "./shape.js";

/** One choice of a `select`. */
export interface SelectOption {
  label: string;
  description?: string | null | undefined;
}

// Checked in place: there may be thousands, and copying them would hold up the first frame.
const optionsSchema = z.custom<SelectOption[]>(
  (options) =>
    Array.isArray(options) &&
    options.every((option) => isText(option?.label) && isMaybeText(option.description)),
);

const widgetSchemas = {
  select: z.object({
    type: z.literal("select"),
    data: z.object({
      options: optionsSchema,
      multiple: z.boolean(),
      allow_other: z.boolean(),
    }),
  }),
  text: z.object({ type: z.literal("text"), data: z.object({ multiline: z.boolean() }) }),
  confirm: z.object({ type: z.literal("confirm") }),
  custom: z.object({
    type: z.literal("custom"),
    data: z.object({ id: z.string(), props: z.optional(z.unknown()) }),
  }),
};

/** A widget of one of the four types that Subako documents. */
export type KnownWidget = z.infer<(typeof widgetSchemas)[keyof typeof widgetSchemas]>;
/** What the agent says about a `select`. */
export type SelectData = z.infer<typeof widgetSchemas.select>["data"];
/** What the agent says about a `text`. */
export type TextData = z.infer<typeof widgetSchemas.text>["data"];

const schemaOfType = new Map(Object.entries(widgetSchemas));
const checked = new WeakMap<Question["widget"], KnownWidget | undefined>();

/** The question's widget, or undefined if its type is unknown or its data is malformed. */
export function knownWidget({ widget }: Question): KnownWidget | undefined {
  if (!checked.has(widget)) {
    checked.set(widget, schemaOfType.get(widget.type)?.safeParse(widget).data);
  }
  return checked.get(widget);
}
