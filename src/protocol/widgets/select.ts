import * as z from "zod/mini";
import type { WidgetRules } from "./rules.js";

const option = z.object({ label: z.string(), description: z.nullish(z.string()) });
const data = z.object({
  options: z.array(option),
  multiple: z.boolean(),
  allow_other: z.boolean(),
});

/** One choice of a `select`. */
export type SelectOption = z.infer<typeof option>;
/** The settings that the agent gives a `select` widget. */
export type SelectData = z.infer<typeof data>;

export const selectRules: WidgetRules<SelectData, string[]> = {
  data,
  value: z.array(z.string()),
  check(labels, { options, multiple, allow_other }) {
    if (labels.length === 0) return "empty";
    if (labels.length > 1 && !multiple) return "too_many";

    const others = new Set(labels);
    if (others.size < labels.length) return "repeated";
    for (const { label } of options) others.delete(label);
    if (others.size > (allow_other ? 1 : 0)) return "not_an_option";
    // Subako may refuse an empty string, even one that is an option's label.
    return labels.includes("") ? (labels.length > 1 ? "not_an_option" : "empty") : undefined;
  },
};
