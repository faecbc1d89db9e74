// Runs Next beside a mock Subako. With the real one, set these three variables and run Next itself.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createMockSubako, demoAgent } from "subako-kit/mock";
import { serveMock } from "subako-kit/mock/node";

const mock = createMockSubako({ agent: demoAgent });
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
