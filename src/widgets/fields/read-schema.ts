import * as z from "zod/mini";
import { refuseWidget, type JsonSchema } from "../../protocol/ask-user.js";
import { isObject } from "../../protocol/json.js";
import {
  choiceKind,
  confirmKind,
  dateKind,
  numberKind,
  textKind,
  type Option,
  type Subfield,
} from "./kinds.js";

const optionValue = z.union([z.string(), z.number()]);
const text = z.optional(z.string());
const bound = z.optional(z.number());
const propertySchema = z.object({
  title: text,
  description: text,
  type: z.optional(z.union([z.string(), z.array(z.string())])),
  format: text,
  pattern: text,
  minimum: bound,
  maximum: bound,
  const: z.optional(z.unknown()),
  enum: z.optional(z.array(z.nullable(optionValue))),
  anyOf: z.optional(z.array(z.unknown())),
  oneOf: z.optional(z.array(z.unknown())),
  items: z.optional(z.unknown()),
});
type Property = z.infer<typeof propertySchema>;

/** A property's schema, less any `null` among its alternatives. */
function readProperty(
  schema: unknown,
): Property & { isNullable: boolean; alternatives: Property[] } {
  const own = propertySchema.safeParse(schema).data ?? {};
  const all = (own.anyOf ?? own.oneOf ?? []).map(
    (each) => propertySchema.safeParse(each).data ?? {},
  );
  const alternatives = all.filter(({ type }) => type !== "null");
  const types = [own.type ?? []].flat();
  const isNullable = alternatives.length < all.length || types.includes("null");
  const [only, other] = alternatives;
  if (only && !other)
    return { ...readProperty(only), ...own, ...(only.type && { type: only.type }), isNullable };
  return { ...own, type: types.filter((type) => type !== "null").join(), alternatives, isNullable };
}

function optionsOf({
  enum: values,
  alternatives,
}: ReturnType<typeof readProperty>): Option[] | undefined {
  if (values)
    return values.flatMap((value) => (value === null ? [] : { value, label: String(value) }));
  const options = alternatives.flatMap(({ const: constant, title, description }) => {
    const value = optionValue.safeParse(constant).data;
    return value === undefined ? [] : { value, label: title ?? String(value), description };
  });
  return options.length > 0 && options.length === alternatives.length ? options : undefined;
}

/** zod gives every integer the bounds of JavaScript's own, which are no use as a hint. */
function ownBound(limit: number | undefined): number | undefined {
  return limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER ? limit : undefined;
}

function kindOf(property: ReturnType<typeof readProperty>): Subfield["kind"] | undefined {
  const { type, format, minimum, maximum } = property;
  const options = optionsOf(type === "array" ? readProperty(property.items) : property);
  if (options) return choiceKind(options, type === "array");
  if (type === "boolean") return confirmKind;
  if (type === "string") return format === "date" ? dateKind : textKind(property);
  if (type !== "number" && type !== "integer") return undefined;
  return numberKind({
    min: ownBound(minimum),
    max: ownBound(maximum),
    integer: type === "integer",
  });
}

/** The fields for a flat object's JSON Schema. It throws, naming the property, for any other. */
export function readSubfields(id: string, { type, properties, required }: JsonSchema): Subfield[] {
  const entries = type === "object" && isObject(properties) ? Object.entries(properties) : [];
  if (entries.length === 0)
    refuseWidget(id, "needs an answer schema that is an object with properties");
  return entries.map(([name, schema]) => {
    const property = readProperty(schema);
    const kind =
      kindOf(property) ??
      refuseWidget(
        id,
        `cannot draw the property ${JSON.stringify(name)}. Each must be a text, a number, a boolean, a date, an enum or an array of one`,
      );
    const isListed = Array.isArray(required) && required.includes(name);
    // A key that must be there, and may be left blank, has a value that stands for that.
    const blank = property.type === "array" ? [] : property.isNullable ? null : undefined;
    return {
      name,
      kind,
      label: property.title ?? name,
      hint: property.description,
      required: isListed && blank === undefined,
      blank: isListed ? blank : undefined,
    };
  });
}
