import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ComponentType } from "react";
import type { Question } from "../protocol/events.js";
import { hasUnsafeNumber } from "../protocol/json.js";
import {
  isBuiltIn,
  parseWidget,
  type BuiltInType,
  type BuiltInWidget,
  type CustomWidget,
} from "../protocol/widgets/index.js";
import type { Widget, WidgetProps } from "../provider/widget.js";
import { tryCall } from "../ui/error-boundary.js";
import { BUILT_IN_WIDGETS } from "./built-in/index.js";

/** A control for any widget. It is only ever given the props of its own, and checks its value. */
export type AnyControl = ComponentType<WidgetProps<unknown, unknown>>;

/** A question, and how it will be drawn. */
export type Field = { question: Question } & (
  | { kind: "unsupported"; fault?: WidgetFault }
  | ({ kind: "builtIn"; type: BuiltInType } & BuiltInField)
  | { kind: "custom"; widgetId: string; readProps: ReadProps }
);

/** Why a widget cannot be shown, for `onError`. */
export interface WidgetFault {
  code: "widget_unknown" | "widget_props_invalid";
  name: string;
  cause?: unknown;
}

/** The props for an app's component. While a schema checks them it suspends, and if that fails, throws. */
export type ReadProps = () => unknown;

interface BuiltInField {
  control: AnyControl;
  data: unknown;
  readProps: ReadProps;
  needsClearButton: boolean;
}

function findWidget(widgets: readonly Widget[], id: string): Widget | undefined {
  return widgets.find((widget) => widget.id === id);
}

export function widgetOf(field: Field, widgets: readonly Widget[]): Widget | undefined {
  return field.kind === "custom" ? findWidget(widgets, field.widgetId) : undefined;
}

function builtInField<Type extends BuiltInType>(
  question: Question,
  { type, data }: BuiltInWidget<Type>,
): Field {
  const { control, canShow, needsClearButton } = BUILT_IN_WIDGETS[type];
  if (canShow?.(data) === false) return { question, kind: "unsupported" };
  // An app's control may sort its options, and must not reorder those of the kit's.
  let copy: unknown;
  return {
    question,
    kind: "builtIn",
    type,
    // Fields of all types share one list, and this one keeps the control beside its own data.
    control: control as AnyControl,
    data,
    readProps: () => (copy ??= structuredClone(data)),
    needsClearButton: needsClearButton?.(data) ?? false,
  };
}

/** A rounded number would be shown, and perhaps sent, in place of the real one. */
function isUsable(
  result: StandardSchemaV1.Result<unknown> | undefined,
): result is StandardSchemaV1.SuccessResult<unknown> {
  return !!result && !result.issues && !hasUnsafeNumber(result.value);
}

function suspendUntil(validation: Promise<StandardSchemaV1.Result<unknown>>): ReadProps {
  let result: StandardSchemaV1.Result<unknown> | undefined;
  const done = validation.then(
    (settled) => (result = settled),
    () => (result = { issues: [] }),
  );
  return () => {
    if (!result) throw done;
    if (!isUsable(result))
      throw new Error("The agent's props do not fit the widget's schema.", {
        cause: result.issues,
      });
    return result.value;
  };
}

function customField(
  question: Question,
  { data }: CustomWidget,
  widgets: readonly Widget[],
): Field {
  const schema = findWidget(widgets, data.id)?.props;
  const unsupported = (code: WidgetFault["code"], cause?: unknown): Field => ({
    question,
    kind: "unsupported",
    fault: { code, name: data.id, cause },
  });
  if (!schema) return unsupported("widget_unknown");
  let thrown: unknown;
  const result = tryCall(
    () => schema["~standard"].validate(data.props),
    (error) => (thrown = error),
  );
  const field = { question, kind: "custom", widgetId: data.id } as const;
  if (result instanceof Promise) return { ...field, readProps: suspendUntil(result) };
  if (!isUsable(result)) return unsupported("widget_props_invalid", thrown ?? result?.issues);
  return { ...field, readProps: () => result.value };
}

export function createField(question: Question, widgets: readonly Widget[]): Field {
  const widget = parseWidget(question);
  if (!widget) {
    const { type } = question.widget;
    const code = type === "custom" || isBuiltIn(type) ? "widget_props_invalid" : "widget_unknown";
    return { question, kind: "unsupported", fault: { code, name: type } };
  }
  return widget.type === "custom"
    ? customField(question, widget, widgets)
    : builtInField(question, widget);
}
