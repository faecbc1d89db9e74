// @vitest-environment node
import { expect, test } from "vitest";
import { checkExamples } from "../../scripts/check-docs.js";

test("the examples and names in the docs of 0.1.0 compile against today's package", () => {
  const release = "test/release/0.1.0";
  const { count, ...result } = checkExamples([release], `${release}/context.d.ts`);
  expect(result).toMatchObject({ passed: true });
  expect(count).toBe(29);
});
