import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { loosenZodSchema, withValidPatterns } from "./declared-schema.js";
import { SubakoError } from "./error.js";
import { isBuiltIn, type BuiltInType } from "./widgets/index.js";

/** A JSON Schema. */
export type JsonSchema = Record<string, unknown>;

/** A custom widget as plain data, so that a server can import it too. */
export interface WidgetSpec<
  Props extends StandardSchemaV1 = StandardSchemaV1,
  Answer extends StandardSchemaV1 = StandardSchemaV1,
> {
  /** Up to 64 of `a-z`, `0-9`, `_` and `-`. Use a new id when a schema changes incompatibly. */
  id: string;
  /** The model reads this to choose the widget. Up to 1,024 characters. */
  description: string;
  /** The schema of the props that the agent provides: any Standard Schema. */
  props: Props;
  /** The schema of the answer: any Standard Schema. */
  answer: Answer;
  /** JSON Schemas to use if `props` or `answer` does not implement Standard JSON Schema. */
  jsonSchema?: { props?: JsonSchema; answer?: JsonSchema };
}

/** The `builtin.ask_user` block of an agent's config. */
export interface AskUserConfig {
  /** The widgets that the agent may use. */
  widgets: (
    | { type: BuiltInType }
    | { type: "custom"; id: string; description: string; props: JsonSchema; answer: JsonSchema }
  )[];
}

export function refuseWidget(name: unknown, why: string, cause?: unknown): never {
  throw new SubakoError("misconfigured", `The widget ${JSON.stringify(name)} ${why}.`, { cause });
}

/** `override` is zod's own option, which other libraries ignore. */
export function jsonSchemaOf(
  spec: WidgetSpec,
  field: "props" | "answer",
  override?: typeof loosenZodSchema,
): JsonSchema {
  const explicit = spec.jsonSchema?.[field];
  const standard: StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props> =
    spec[field]["~standard"];
  const why = `has a schema for ${field} that cannot be turned into JSON Schema`;
  const cure = `Give one as jsonSchema.${field}`;
  if (!explicit && !standard.jsonSchema) refuseWidget(spec.id, `${why}. ${cure}`);
  try {
    if (explicit) return withValidPatterns(explicit);
    const libraryOptions = override && { override };
    // Both the agent's props and the person's answer are what the schema takes, not what it gives.
    const { $schema: _, ...schema } =
      standard.jsonSchema?.input({ target: "draft-2020-12", libraryOptions }) ?? {};
    return withValidPatterns(schema);
  } catch (cause) {
    return refuseWidget(spec.id, `${why} (${String(cause)}). ${cure}`, cause);
  }
}

function declare(widget: BuiltInType | WidgetSpec): AskUserConfig["widgets"][number] {
  if (typeof widget === "string") {
    return isBuiltIn(widget) ? { type: widget } : refuseWidget(widget, "is not built in");
  }
  const { id, description } = widget;
  if (typeof id !== "string" || !/^[a-z0-9_-]{1,64}$/.test(id)) {
    refuseWidget(id, "needs an id of 1 to 64 characters, from a-z, 0-9, _ and -");
  }
  if (typeof description !== "string" || Array.from(description).length > 1024) {
    refuseWidget(id, "needs a description of at most 1,024 characters");
  }
  const props = jsonSchemaOf(widget, "props");
  return {
    type: "custom",
    id,
    description,
    props,
    answer: jsonSchemaOf(widget, "answer", loosenZodSchema),
  };
}

/**
 * Builds the agent's `builtin.ask_user` config from the widget definitions that your form uses.
 *
 * @throws A `SubakoError` that names the widget, for anything that Subako would refuse.
 */
export function askUserConfig(widgets: readonly (BuiltInType | WidgetSpec)[]): AskUserConfig {
  if (widgets.length === 0) throw new SubakoError("misconfigured", "Declare at least one widget.");
  const seen = new Set<string>();
  for (const widget of widgets) {
    const name = typeof widget === "string" ? widget : widget.id;
    // A custom widget may share its name with a built-in one.
    const identity = `${typeof widget} ${name}`;
    if (seen.has(identity)) refuseWidget(name, "is declared twice");
    if (seen.add(identity).size > 32) refuseWidget(name, "is past the limit of 32 widgets");
  }
  return { widgets: widgets.map(declare) };
}
