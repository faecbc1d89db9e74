// For flat records. They need no schema library, which would be a quarter of an approval card.
type Test<T> = (value: unknown) => value is T;

/** A test for each field of a type. The compiler keeps the two the same. */
export type Shape<T> = { [Field in keyof T]-?: Test<T[Field]> };

export const isText = (value: unknown) => typeof value === "string";
export const isFlag = (value: unknown) => typeof value === "boolean";
export const isMaybeText = (value: unknown): value is string | null | undefined =>
  isText(value ?? "");

export function optional<T>(test: Test<T>): Test<T | undefined> {
  return (value) => value === undefined || test(value);
}

/** The first field of a record that fails its test. */
export function misfit(
  shape: Record<string, Test<unknown>>,
  record: Record<string, unknown>,
): string | undefined {
  for (const field in shape) if (!shape[field]?.(record[field])) return field;
  return undefined;
}
