// A form checks an answer by the widget's own schema, and Subako by its JSON Schema. If the second
// were stricter, a person's answer would be refused after the form had taken it.
import { isObject } from "./json.js";

/** What zod hands to its `override` option, for each schema that it converts. */
interface ZodConversion {
  zodSchema: { _zod: { def: ZodDefinition } };
  jsonSchema: Record<string, unknown>;
}

interface ZodDefinition {
  type?: string;
  check?: string;
  format?: string;
  coerce?: boolean;
  pattern?: RegExp;
  checks?: ZodConversion["zodSchema"][];
}

const STRING_RULES = ["minLength", "maxLength", "pattern", "allOf", "format"];

/** Drops each rule that JSON Schema would apply more strictly than zod does. The form still applies it. */
export function loosenZodSchema({ zodSchema, jsonSchema }: ZodConversion): void {
  const { def } = zodSchema._zod;
  if (def.coerce || def.type === "catch") {
    throw new Error(
      `${def.coerce ? "z.coerce" : ".catch()"} takes answers of any type, and they are sent as given`,
    );
  }
  const checks = [def, ...(def.checks ?? []).map((check) => check._zod.def)];
  const dropped = checks.flatMap(({ check, format, pattern }) => {
    // As `.trim()` does, it changes the text before the rules that follow it.
    if (check === "overwrite" && def.type === "string") return STRING_RULES;
    if (format === "url") return ["format"];
    return /[ims]/.test(pattern?.flags ?? "") ? ["pattern", "allOf"] : [];
  });
  for (const rule of dropped) delete jsonSchema[rule];
}

/** JSON Schema's patterns are read in Unicode mode, where a needless escape such as `\-` is an error. */
function withoutNeedlessEscapes(pattern: string): string {
  const mended = pattern.replace(/\\([^])/g, (escape, character: string) =>
    /[\w^$\\.*+?()[\]{}|/]/.test(character)
      ? escape
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const isValid = (source: string) => {
    try {
      return new RegExp(source, "u") instanceof RegExp;
    } catch {
      return false;
    }
  };
  const valid = [pattern, mended].find(isValid);
  if (valid === undefined) throw new Error(`its pattern /${pattern}/ is not valid with the u flag`);
  return valid;
}

/** A copy of a JSON Schema whose patterns are all valid. It throws for one that cannot be mended. */
export function withValidPatterns(schema: Record<string, unknown>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(schema), (_, value: unknown) => {
    const hasPattern = isObject(value) && typeof value.pattern === "string";
    return hasPattern
      ? { ...value, pattern: withoutNeedlessEscapes(String(value.pattern)) }
      : value;
  });
}
