import { confirmRules } from "../../../protocol/widgets/confirm.js";
import type { WidgetDescriptor } from "../descriptor.js";
import { ConfirmControl } from "./control.js";

export const confirmWidget: WidgetDescriptor<undefined, boolean> = {
  ...confirmRules,
  control: ConfirmControl,
  summary: (yes, { messages }) => (yes ? messages.yes : messages.no),
  requiredMessage: "choiceRequired",
  needsClearButton: () => true,
};
