// Reads the body of a settle, for the proxy and the mock alike.
import * as z from "zod/mini";
import type { Decision, InputResponse } from "../protocol/bodies.js";
import { tryParse } from "../protocol/json.js";
import { responseSchema } from "../protocol/schemas.js";
import { httpError } from "./responses.js";

const MAX_BODY_BYTES = 2 ** 20;

function checkBodySize(bytes: number): void {
  if (bytes > MAX_BODY_BYTES) throw httpError(413, "The body is larger than the limit of 1 MB.");
}

export async function readBody(request: Request): Promise<string> {
  checkBodySize(Number(request.headers.get("Content-Length")));
  // Firefox's `Request` has no `body`.
  const reader = (request.body ?? new Response(await request.text()).body)?.getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    checkBodySize((bytes += read.value.length));
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}

export function parseBody<T>(text: string, schema: z.ZodMiniType<T>, shape: string): T {
  const value = tryParse(text);
  if (value === undefined) throw httpError(400, "The body is not valid JSON.");
  const { data } = schema.safeParse(value);
  if (data === undefined) throw httpError(400, `The body must be ${shape}.`);
  return data;
}

export function parseDecision(text: string): Decision {
  const schema = z.object({
    decision: z.literal(["allow", "deny"]),
    message: z.nullish(z.string()),
  });
  const shape = '{"decision":"allow"}, or {"decision":"deny"} with an optional message';
  const { decision, message } = parseBody(text, schema, shape);
  if (typeof message !== "string") return { decision };
  if (decision === "allow") throw httpError(400, "A message goes with deny, and not with allow.");
  return { decision, message };
}

export function parseInputResponse(text: string): InputResponse {
  const shape = '{"type":"submitted","data":{"answers":[…]}} or {"type":"declined","data":{}}';
  const response = parseBody(text, responseSchema, shape);
  if (response.type === "submitted") {
    const answers = z.array(z.strictObject({ question_id: z.string(), outcome: z.unknown() }));
    const schema = z.object({ data: z.object({ answers }) });
    parseBody(text, schema, "answers that have a question_id, an outcome and no other key");
  }
  return response;
}
