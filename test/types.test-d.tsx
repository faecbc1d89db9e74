// Checked by `npm run typecheck`.
import { createClient, defineWidget, type Locale } from "subako-kit";
import * as v from "valibot";
import { expectTypeOf } from "vitest";
import * as z from "zod";

defineWidget({
  id: "zod",
  description: "",
  props: z.object({ rows: z.number().default(4) }),
  answer: z.string().transform(Number),
  component: ({ props, value, onChange }) => {
    expectTypeOf(props).toEqualTypeOf<{ rows: number }>();
    expectTypeOf(value).toEqualTypeOf<string | undefined>();
    expectTypeOf(onChange).parameter(0).toEqualTypeOf<string | undefined>();
    return null;
  },
  summary: (value) => String(expectTypeOf(value).toEqualTypeOf<string>()),
});

defineWidget({
  id: "valibot",
  description: "",
  props: v.object({ venue: v.string() }),
  answer: v.array(v.string()),
  component: ({ props, onChange }) => {
    expectTypeOf(props).toEqualTypeOf<{ venue: string }>();
    // @ts-expect-error The answer is an array of strings.
    return <button onClick={() => onChange([1])}>One</button>;
  },
});

// @ts-expect-error Without `getToken`, `baseUrl` is required.
const client = createClient({});
// @ts-expect-error A message goes only with a denial.
void client.resolveApproval("session", "call", { decision: "allow", message: "Fine" });

export const partial: Locale = { lang: "xx", messages: { allow: "Yes" } };
// @ts-expect-error A message has the type of its English one.
export const mistyped: Locale = { lang: "xx", messages: { hoursLeft: "Soon" } };
