import type { CompleteLocale } from "../../locales/en.js";
import type { BuiltInValue, BuiltInData, BuiltInType } from "../../protocol/widgets/index.js";
import { confirmWidget } from "./confirm/index.js";
import type { WidgetDescriptor } from "./descriptor.js";
import { selectWidget } from "./select/index.js";
import { textWidget } from "./text/index.js";

/** A descriptor for each widget in `protocol/widgets`. */
export const BUILT_IN_WIDGETS: {
  [Type in BuiltInType]: WidgetDescriptor<BuiltInData<Type>, BuiltInValue<Type>>;
} = { select: selectWidget, text: textWidget, confirm: confirmWidget };

/** An answer in words, or undefined if it is not of the type that this widget takes. */
export function summarize<Type extends BuiltInType>(
  type: Type,
  value: unknown,
  locale: CompleteLocale,
) {
  const descriptor = BUILT_IN_WIDGETS[type];
  const parsed = descriptor.value.safeParse(value);
  return parsed.success ? descriptor.summary(parsed.data, locale) : undefined;
}
