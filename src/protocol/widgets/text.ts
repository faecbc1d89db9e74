import * as z from "zod/mini";
import { isBlank } from "../bodies.js";
import type { WidgetRules } from "./rules.js";

const data = z.object({ multiline: z.boolean() });

/** What the agent says about a `text`. */
export type TextData = z.infer<typeof data>;

export const textRules: WidgetRules<TextData, string> = {
  data,
  value: z.string(),
  check: (text) => (isBlank(text) ? "empty" : undefined),
};
