import { checkSizes, measure } from "../../scripts/sizes.js";

export async function sizes() {
  await checkSizes();
  const rjsf =
    'export { default } from "@rjsf/core"; export { default as ajv } from "@rjsf/validator-ajv8"';
  for (const [name, code] of [
    ["rjsf with ajv8", rjsf],
    ["react-hook-form", 'export { useForm } from "react-hook-form"'],
  ]) {
    console.log(`${name}: ${(await measure(code, import.meta.dirname)).kB.toFixed(1)} kB`);
  }
}
