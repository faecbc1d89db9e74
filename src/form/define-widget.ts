import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Widget, WidgetDefinition } from "../provider/widget.js";

/** Defines a custom widget. Its component's `props`, `value` and `onChange` are typed by its schemas. */
export function defineWidget<Props extends StandardSchemaV1, Answer extends StandardSchemaV1>(
  definition: WidgetDefinition<Props, Answer>,
): Widget {
  // Widgets of all types share one list. The form gives a component only props that its schema has
  // passed, and only values that the component itself has given.
  return definition as unknown as Widget;
}
