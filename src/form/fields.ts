import type { StandardSchemaV1 } from "@standard-schema/spec";
import { unlessItThrows } from "../ui/error-boundary.js";
import type { Widget } from "../provider/widget.js";
import { knownWidget, type KnownWidget } from "../protocol/known-widgets.js";
import type { Question } from "../protocol/questions.js";

const MAX_OPTIONS = 10_000;

/** A question, and how it will be drawn. */
export interface Field {
  question: Question;
  /** Undefined if this app cannot draw it. */
  kind: KnownWidget["type"] | undefined;
  /** The id of its custom widget. */
  widgetId?: string;
  /** Its control's props. While a schema is still checking them this suspends, and if it fails, throws. */
  readProps: () => unknown;
}

export function findWidget(widgets: readonly Widget[], id: string | undefined): Widget | undefined {
  return widgets.find((widget) => widget.id === id);
}

function whenChecked(checking: Promise<StandardSchemaV1.Result<unknown>>): () => unknown {
  let result: StandardSchemaV1.Result<unknown> | undefined;
  const done = checking.then(
    (checked) => (result = checked),
    () => (result = { issues: [] }),
  );
  return () => {
    if (!result) throw done;
    if (result.issues) throw new Error("The agent's props do not fit the widget's schema.");
    return result.value;
  };
}

export function fieldFor(question: Question, widgets: readonly Widget[]): Field {
  const unsupported = { question, kind: undefined, readProps: () => undefined };
  const widget = knownWidget(question);
  if (!widget) return unsupported;

  if (widget.type === "custom") {
    const { id, props } = widget.data;
    const schema = findWidget(widgets, id)?.props;
    const result = unlessItThrows(() => schema?.["~standard"].validate(props));
    const field = { question, kind: widget.type, widgetId: id };
    if (result instanceof Promise) return { ...field, readProps: whenChecked(result) };
    return result && !result.issues ? { ...field, readProps: () => result.value } : unsupported;
  }
  if (widget.type === "select") {
    const { options, allow_other } = widget.data;
    if (options.length > MAX_OPTIONS || (options.length === 0 && !allow_other)) return unsupported;
    // An app's control may sort its options, and must not reorder the event's.
    const select = { ...widget.data, options: [...options] };
    return { question, kind: widget.type, readProps: () => select };
  }
  const props = "data" in widget ? widget.data : undefined;
  return { question, kind: widget.type, readProps: () => props };
}
