import * as z from "zod/mini";
import { isBlank } from "../bodies.js";
import type { WidgetRules } from "./rules.js";

const data = z.object({ multiline: z.boolean() });

/** The settings that the agent gives a `text` widget. */
export type TextData = z.infer<typeof data>;

export const textRules: WidgetRules<TextData, string> = {
  data,
  value: z.string(),
  check: (text) => (isBlank(text) ? "empty" : undefined),
};
