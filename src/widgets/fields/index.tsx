import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as z from "zod/mini";
import { jsonSchemaOf, type WidgetSpec } from "../../protocol/ask-user.js";
import type { Widget } from "../../provider/widget.js";
import { FieldsControl, memberOf } from "./control.js";
import { readSubfields } from "./read-schema.js";

/** What `fieldsWidget` takes: a widget's spec, whose `props` may be left out. */
export type FieldsWidgetSpec = Omit<WidgetSpec, "props"> & { props?: StandardSchemaV1 };

/**
 * A custom widget with no component to write. Its `answer` schema is a flat object, and it draws a
 * labelled control for each property. Labels and hints come from `title` and `description`.
 *
 * @throws A `SubakoError` that names the property, for one that it cannot draw.
 */
export function fieldsWidget({ props, ...given }: FieldsWidgetSpec): Widget {
  const spec: WidgetSpec = props
    ? { ...given, props }
    : {
        ...given,
        props: z.unknown(),
        jsonSchema: { props: { type: "object" }, ...given.jsonSchema },
      };
  const fields = readSubfields(spec.id, jsonSchemaOf(spec, "answer"));
  return {
    ...spec,
    showsIssues: true,
    component: (control) => <FieldsControl {...{ fields, control }} />,
    describeProblem: (_, { messages }) => messages.checkFields,
    summary: (answer, locale) =>
      fields
        .flatMap(({ name, label, kind }) => {
          const value = memberOf(answer, name) ?? undefined;
          const words = value === undefined ? "" : kind.summarize(value, locale);
          return words ? `${label}: ${words}` : [];
        })
        .join("\n") || undefined,
  };
}
