import { selectRules, type SelectData } from "../../../protocol/widgets/select.js";
import type { WidgetDescriptor } from "../descriptor.js";
import { SelectControl } from "./control.js";
import { lacksOtherText, parseSelection } from "./selection.js";

const MAX_OPTIONS = 10_000;

export const selectWidget: WidgetDescriptor<SelectData, string[]> = {
  ...selectRules,
  control: SelectControl,
  // A line each, since a label may have a comma of its own.
  summary: (labels) => labels.join("\n"),
  describeProblem: (input, { messages }) =>
    lacksOtherText(parseSelection(input)) ? messages.otherRequired : undefined,
  requiredMessage: "choiceRequired",
  canShow: ({ options, allow_other }) =>
    options.length <= MAX_OPTIONS && (options.some(({ label }) => label !== "") || allow_other),
  needsClearButton: ({ multiple }) => !multiple,
};
