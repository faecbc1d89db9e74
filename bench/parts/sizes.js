import { checkSizes, measure } from "../../scripts/sizes.js";

const PEERS = {
  "rjsf with ajv8": `import Form from "@rjsf/core"; import ajv from "@rjsf/validator-ajv8"; globalThis.used = [Form, ajv];`,
  "react-hook-form": `import { useForm } from "react-hook-form"; globalThis.used = useForm;`,
};

export async function sizes() {
  await checkSizes();
  for (const [name, code] of Object.entries(PEERS))
    console.log(`${name}: ${(await measure(code, import.meta.dirname)).all.toFixed(1)} kB`);
}
