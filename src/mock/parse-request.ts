// Reads a request's query, headers and body. Whatever is malformed is rejected before anything changes.
import * as z from "zod/mini";
import { PAGE_SIZE } from "../client/pages.js";
import type { Decision, InputResponse } from "../protocol/bodies.js";
import { tryParse } from "../protocol/json.js";
import { responseSchema } from "../protocol/schemas.js";
import type { PageQuery } from "./log.js";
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

function parseWholeNumber(name: string, text: string | null): number | undefined {
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw httpError(400, `${name} must be a whole number.`);
}

export function parsePageQuery(query: URLSearchParams): PageQuery {
  const order = query.get("order") ?? "desc";
  if (order !== "asc" && order !== "desc") throw httpError(400, "order must be asc or desc.");
  const limit = parseWholeNumber("limit", query.get("limit")) ?? 50;
  if (limit < 1 || limit > PAGE_SIZE) throw httpError(400, `limit must be from 1 to ${PAGE_SIZE}.`);
  const afterSeq = parseWholeNumber("after_seq", query.get("after_seq")) ?? 0;
  const beforeSeq = parseWholeNumber("before_seq", query.get("before_seq")) ?? Infinity;
  return { order, limit, afterSeq, beforeSeq };
}

export function parseStreamPosition(query: URLSearchParams, headers: Headers): number | undefined {
  const afterSeq = parseWholeNumber("after_seq", query.get("after_seq"));
  return parseWholeNumber("Last-Event-ID", headers.get("Last-Event-ID")) ?? afterSeq;
}

export function parseIdempotencyKey({ headers }: Request): string | undefined {
  const key = headers.get("Idempotency-Key") ?? undefined;
  if (key === undefined || (key.length >= 1 && key.length <= 255)) return key;
  throw httpError(400, "Idempotency-Key must have 1 to 255 characters.");
}

function parseBody<T>(text: string, schema: z.ZodMiniType<T>, shape: string): T {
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

export function parseMessage(text: string): string {
  const schema = z.object({ type: z.literal("input"), text: z.string() });
  return parseBody(text, schema, '{"type":"input","text":"…"}').text;
}

export function parseAgentId(text: string): string {
  return parseBody(text, z.object({ agent_id: z.string() }), '{"agent_id":"…"}').agent_id;
}

export function parseOrigins(text: string): string[] {
  const schema = z.object({ allowed_origins: z.array(z.string()).check(z.maxLength(32)) });
  return parseBody(text, schema, '{"allowed_origins":[…]}, with at most 32').allowed_origins;
}
