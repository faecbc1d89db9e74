import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as z from "zod/mini";
import { jsonSchemaOf, type WidgetSpec } from "../../protocol/ask-user.js";
import type { Widget } from "../../provider/widget.js";
import { FieldsControl, memberOf, readAll } from "./control.js";
import { readSubfields } from "./read-schema.js";

/** The argument of `fieldsWidget`: a `WidgetSpec` whose `props` is optional. */
export type FieldsWidgetSpec = Omit<WidgetSpec, "props"> & { props?: StandardSchemaV1 };

/**
 * Creates a custom widget from a schema, with no component to write. The `answer` schema must be a
 * flat object. Each property gets a control, with its `title` as the label and its `description` as
 * a hint.
 *
 * @throws A `SubakoError` that names the property, if one is not supported.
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
    // Each field shows its own. None does if the problem was one of another language's formats.
    describeProblem: (input, locale) =>
      readAll(fields, input, locale).problem ? "" : locale.messages.checkFields,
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
