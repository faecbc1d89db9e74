// Runs Next beside a mock Subako. With the real one, set these three variables and run Next itself.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createMockSubako, textQuestion } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";

async function agent({ askApproval, askInput }) {
  const refund = (order_id, amount_minor) =>
    askApproval({ arguments: { order_id, amount_minor, currency: "USD" } });
  await refund("ord_1041", 12_850);
  await refund("ord_1042", 64_050);
  await askInput({ questions: [textQuestion({ prompt: "What shall I tell the customer?" })] });
}

const mock = createMockSubako({ agent });
const { url } = await serveMock(mock);
const env = {
  ...process.env,
  SUBAKO_URL: url,
  SUBAKO_API_KEY: mock.apiKey,
  SUBAKO_AGENT_ID: mock.agentId,
};

const bin = fileURLToPath(import.meta.resolve("next/dist/bin/next"));
const next = spawn(process.execPath, [bin, ...process.argv.slice(2)], { env, stdio: "inherit" });
next.on("exit", (code) => process.exit(code ?? 0));
process.on("SIGTERM", () => next.kill());
