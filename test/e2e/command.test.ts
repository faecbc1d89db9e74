import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { describeContract } from "../mock/contract/suite.js";
import { repo, run, scratchFolders } from "../support/install.js";

const scratch = scratchFolders();
const children = [];
afterAll(() => children.forEach((child) => child.kill()));

/** Runs the built command, until it has printed its banner or has exited. */
async function command(...args) {
  const child = spawn(join(repo, "dist/mock/cli.js"), args);
  children.push(child);
  const output = { stdout: "", stderr: "" };
  const closed = once(child, "close");
  const listening = new Promise((resolve) => {
    for (const name of ["stdout", "stderr"]) {
      child[name].on("data", (text) => (output[name] += text).includes("Hello") && resolve([]));
    }
  });
  const [code] = await Promise.race([closed, listening]);
  const [url, id, token, apiKey] = ["URL", "Session", "Token", "API key"].map(
    (name) => new RegExp(`  ${name} +(\\S+)`).exec(output.stdout)?.[1],
  );
  return { ...output, child, closed, code, url, id, token, apiKey };
}

async function logFile(text) {
  const path = join(await scratch(), "log.jsonl");
  await writeFile(path, text);
  return path;
}

let server;
beforeAll(async () => {
  await run(repo, "npm", "run", "build");
  server = await command("--port", "0");
});

describe("the contract", () => {
  describeContract(() => ({ ...server, fetch }));
});

test("the curl lines that it prints work", async () => {
  const [read, send] = server.stdout.match(/curl .*/g);
  await run(repo, "sh", "-c", send);
  expect(JSON.parse(await run(repo, "sh", "-c", read)).items[0].type).toBe("approval_requested");
});

test("Subako's own curl examples work, with only the host changed", async () => {
  const form = JSON.parse(await readFile(join(repo, "test/fixtures/example-form.json"), "utf8"));
  const approval = {
    type: "approval_requested",
    call_id: "call_1",
    server: "fn:billing",
    tool: "refund",
    arguments: {},
  };
  const { url, id, token } = await command(
    "--port=0",
    "--log",
    await logFile([approval, form].map((event) => JSON.stringify(event)).join("\n")),
  );
  const curl = async (route, callId, body) => {
    const script = `SESSION_ID=${id} CALL_ID=${callId} SUBAKO_SESSION_TOKEN=${token}
      curl -X POST ${url}/v1/sessions/$SESSION_ID/${route}/$CALL_ID \\
        -H "Authorization: Bearer $SUBAKO_SESSION_TOKEN" \\
        -H "Content-Type: application/json" \\
        -d '${body}'`;
    return JSON.parse(await run(repo, "sh", "-c", script));
  };
  const denial = '{"decision": "deny", "message": "Refunds over $500 need a manager."}';
  expect(await curl("approvals", "call_1", denial)).toMatchObject({
    deny_message: "Refunds over $500 need a manager.",
  });
  const answers = `{
    "type": "submitted",
    "data": {
      "answers": [
        { "question_id": "day", "outcome": { "type": "answered", "data": { "value": ["Tue"] } } },
        { "question_id": "seating", "outcome": { "type": "skipped" } }
      ]
    }
  }`;
  expect(await curl("inputs", "call_8f2a", answers)).toMatchObject({
    resolution: JSON.parse(answers),
  });
});

test("--allow-origin takes the place of localhost, and Ctrl-C ends it cleanly with a stream open", async () => {
  const { url, id, token, child, closed } = await command(
    "--port=0",
    "--allow-origin",
    "https://App.example.com/inbox",
  );
  const from = (Origin) =>
    fetch(`${url}/v1/sessions/${id}/events/stream`, {
      headers: { Origin, Authorization: `Bearer ${token}` },
    });
  expect([
    (await from("http://localhost")).status,
    (await from("https://app.example.com")).status,
  ]).toEqual([403, 200]);
  child.kill("SIGINT");
  expect(await closed).toEqual([0, null]);
});

test("--help and --version answer and exit", async () => {
  const { version } = JSON.parse(await readFile(join(repo, "package.json"), "utf8"));
  expect(await command("--version")).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await command("--help")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--allow-origin"),
  });
});

test.each([
  [async () => ["--port", new URL(server.url).port], /port \d+: it is in use/],
  [async () => ["--port", "http"], /from 0 to 65535/],
  [async () => ["--log", "missing.jsonl"], /missing.jsonl: there is no such file/],
  [async () => ["--log", await logFile("")], /log.jsonl: it is empty/],
  [
    async () => ["--log", await logFile('{"type":"custom"}\n\n{oops')],
    /Line 3 of the log: .*not valid JSON/,
  ],
  [async () => ["--allow-origin", "localhost:3000"], /takes an origin/],
  [async () => ["--frob"], /Unknown option '--frob'/],
])("a bad start gets one clear line (%#)", async (args, why) => {
  const { code, stdout, stderr } = await command(...(await args()));
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^subako-mock: .*\n$/);
  expect(stderr).toMatch(why);
});
