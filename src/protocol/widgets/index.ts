import * as z from "zod/mini";
import type { Question } from "../events.js";
import { confirmRules } from "./confirm.js";
import type { WidgetRules } from "./rules.js";
import { selectRules } from "./select.js";
import { textRules } from "./text.js";

/** Subako's built-in widgets. After an addition here, the compiler asks for its control. */
const table = { select: selectRules, text: textRules, confirm: confirmRules };

/** The `type` of a built-in widget. */
export type BuiltInType = keyof typeof table;
/** The settings that the agent gives a built-in widget, such as `SelectData`. */
export type BuiltInData<Type extends BuiltInType> = z.infer<(typeof table)[Type]["data"]>;
/** An answer to a built-in widget: labels for `select`, a string for `text`, a boolean for `confirm`. */
export type BuiltInValue<Type extends BuiltInType> = z.infer<(typeof table)[Type]["value"]>;

/** The table, typed so that each widget's rules are known to fit its own data. */
export const WIDGET_RULES: {
  [Type in BuiltInType]: WidgetRules<BuiltInData<Type>, BuiltInValue<Type>>;
} = table;

export type BuiltInWidget<Type extends BuiltInType = BuiltInType> = {
  [Each in Type]: { type: Each; data: BuiltInData<Each> };
}[Type];

const customWidget = z.object({
  type: z.literal("custom"),
  data: z.object({ id: z.string(), props: z.optional(z.unknown()) }),
});

export type CustomWidget = z.infer<typeof customWidget>;

export function isBuiltIn(type: string): type is BuiltInType {
  return Object.hasOwn(table, type);
}

function parseBuiltIn<Type extends BuiltInType>(
  type: Type,
  data: unknown,
): BuiltInWidget<Type> | undefined {
  const parsed = WIDGET_RULES[type].data.safeParse(data);
  return parsed.success ? { type, data: parsed.data } : undefined;
}

// A select may have thousands of options, and is checked again at each keystroke after Submit.
const cache = new WeakMap<Question["widget"], BuiltInWidget | CustomWidget | undefined>();

/** The question's widget, or undefined if its type is unknown or its data is malformed. */
export function parseWidget({ widget }: Question): BuiltInWidget | CustomWidget | undefined {
  if (!cache.has(widget)) {
    const { type, data } = widget;
    cache.set(
      widget,
      isBuiltIn(type) ? parseBuiltIn(type, data) : customWidget.safeParse(widget).data,
    );
  }
  return cache.get(widget);
}
