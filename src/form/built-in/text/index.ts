import { textRules, type TextData } from "../../../protocol/widgets/text.js";
import type { WidgetDescriptor } from "../descriptor.js";
import { TextControl } from "./control.js";

export const textWidget: WidgetDescriptor<TextData, string> = {
  ...textRules,
  control: TextControl,
  summary: (text) => text,
  requiredMessage: "answerRequired",
};
