#!/usr/bin/env node
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createMockSubako } from "./create-mock.js";
import { demoAgent } from "./demo-agent.js";
import { serveMock } from "./node.js";
import { LOG_FORMATS } from "./recorded-log.js";

const HELP = `Usage: subako-mock [options]

Serves a mock Subako on 127.0.0.1. A user's message starts its demo agent,
which asks for an approval and then puts a form.

  --port N               The port. 0 picks a free one. Default: 4010
  --allow-origin ORIGIN  An origin that browsers may call from, or *. It can be
                         repeated. Default: localhost, on any port
  --log FILE             Starts the session from a recorded log: JSON Lines,
                         an array of events, or page replies
  -h, --help             Shows this text
  -v, --version          Shows the version`;

const CAUSES: Record<string, string> = {
  EADDRINUSE: "it is in use. Choose another with --port, or 0 for a free one",
  EACCES: "permission was denied",
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
};

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function failTo(what: string, cause: unknown): never {
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  throw new Error(`cannot ${what}: ${CAUSES[code] ?? messageOf(cause)}`, { cause });
}

/** An origin as a browser sends it. People paste them from the address bar, with a path. */
function parseOrigin(input: string): string {
  if (input === "*") return input;
  const origin = URL.canParse(input) ? new URL(input).origin : "null";
  if (origin !== "null") return origin;
  throw new Error(`--allow-origin takes an origin such as https://app.example.com, not "${input}"`);
}

function readLog(path: string): string {
  const bytes = readFileSync(path);
  if (bytes.length === 0) throw new Error("it is empty");
  if (isUtf8(bytes)) return bytes.toString();
  throw new Error(
    `it is not in UTF-8, but perhaps UTF-16. It must be ${LOG_FORMATS}, saved as UTF-8`,
  );
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "4010" },
      "allow-origin": { type: "string", multiple: true },
      log: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) {
    return console.log(
      JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version,
    );
  }
  const port = /^\d{1,5}$/.test(values.port) ? Number(values.port) : Infinity;
  if (port > 65_535) throw new Error(`--port takes a number from 0 to 65535, not "${values.port}"`);

  const allowedOrigins = values["allow-origin"]
    ?.flatMap((list) => list.split(","))
    .map((input) => parseOrigin(input.trim()));
  const mock = createMockSubako({ agent: demoAgent, allowedOrigins });
  let session;
  try {
    session = mock.createSession({
      log: values.log === undefined ? undefined : readLog(values.log),
    });
  } catch (error) {
    failTo(`load ${values.log}`, error);
  }
  const server = await serveMock(mock, { port }).catch((error) =>
    failTo(`listen on port ${port}`, error),
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());

  const curl = `curl ${server.url}/v1/sessions/${session.id}/events -H "Authorization: Bearer ${session.token}"`;
  console.log(`A mock Subako is listening. Ctrl-C stops it.

  URL      ${server.url}
  Session  ${session.id}
  Token    ${session.token} (good for an hour)
  API key  ${mock.apiKey} (for POST /v1/sessions/{id}/tokens)

Read the log:
  ${curl}

Send a message:
  ${curl} -H "Content-Type: application/json" -d '{"type":"input","text":"Hello"}'`);
}

main().catch((error: unknown) => {
  console.error(`subako-mock: ${messageOf(error).split("\n")[0]}`);
  process.exitCode = 1;
});
