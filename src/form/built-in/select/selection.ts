import { isBlank } from "../../../protocol/bodies.js";
import { isObject } from "../../../protocol/json.js";
import type { SelectOption } from "../../../protocol/widgets/select.js";

/** A select's `input`. Picks are indexes, since two options may have the same label. */
export type Selection = { picks: number[]; other: boolean; text: string };

export function parseSelection(input: unknown): Selection {
  const { picks, other, text } = isObject(input) ? input : {};
  return {
    picks: Array.isArray(picks) ? picks.filter((pick) => typeof pick === "number") : [],
    other: other === true,
    text: typeof text === "string" ? text : "",
  };
}

/** What to show. It is always what would be sent, even if another control has made the draft. */
export function selectionOf(
  input: unknown,
  value: unknown,
  options: readonly SelectOption[],
): Selection {
  const own = parseSelection(input);
  const labels: unknown[] = Array.isArray(value) ? value : [];
  if (JSON.stringify(labelsOf(own, options) ?? []) === JSON.stringify(labels)) return own;

  const indexes = labels.map((given) => options.findIndex(({ label }) => label === given));
  const other = labels[indexes.indexOf(-1)];
  return {
    picks: indexes.filter((index) => index !== -1).toSorted((a, b) => a - b),
    other: typeof other === "string",
    text: typeof other === "string" ? other : own.text,
  };
}

export function lacksOtherText({ other, text }: Selection): boolean {
  return other && isBlank(text);
}

/** The selection once an option, or Other, is ticked or unticked. Other's text is always kept. */
export function toggled(
  selection: Selection,
  choice: number | "other",
  multiple: boolean,
): Selection {
  const { picks, other } = multiple ? selection : { picks: [], other: false };
  if (choice === "other") return { ...selection, picks, other: !other };
  const rest = picks.filter((pick) => pick !== choice);
  const next = rest.length < picks.length ? rest : [...rest, choice].toSorted((a, b) => a - b);
  return { ...selection, picks: next, other };
}

/** The labels to send, in the options' order and none twice. Undefined while Other lacks its text. */
export function labelsOf(selection: Selection, options: readonly SelectOption[]) {
  if (lacksOtherText(selection)) return undefined;
  const { picks, other, text } = selection;
  const labels = picks.flatMap((pick) => options[pick]?.label ?? []);
  return [...new Set(other ? [...labels, text] : labels)];
}
