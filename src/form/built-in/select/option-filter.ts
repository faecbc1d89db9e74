import type { SelectOption } from "../../../protocol/widgets/select.js";
import { foldForSearch, wordMatcher } from "../../../ui/text/search.js";

const folded = new WeakMap<readonly SelectOption[], string[]>();

/** The indexes of the options whose label or description has every word of the query. */
export function matchOptions(options: readonly SelectOption[], query: string): number[] {
  const matches = wordMatcher(query);
  const all = options.map((_, index) => index);
  // A query of nothing but punctuation is looked for as it is.
  if (!matches) return all.filter((index) => options[index]?.label.includes(query.trim()));

  const texts =
    folded.get(options) ??
    options.map(({ label, description }) => foldForSearch(`${label} ${description ?? ""}`));
  folded.set(options, texts);
  return all.filter((index) => matches(texts[index] ?? ""));
}
