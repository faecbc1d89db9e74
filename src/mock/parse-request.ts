// Reads a request's query, headers and body. Whatever is malformed is rejected before anything changes.
import * as z from "zod/mini";
import { PAGE_SIZE } from "../client/pages.js";
import { parseBody } from "../server/request-body.js";
import type { PageQuery } from "./log.js";
import { httpError } from "../server/responses.js";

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

export function parseMessage(text: string): string {
  const schema = z.object({ type: z.literal("input"), text: z.string() });
  return parseBody(text, schema, '{"type":"input","text":"…"}').text;
}

export function parseNewSession(text: string) {
  const schema = z.object({
    agent_id: z.string(),
    display_name: z.nullish(z.string()),
    metadata: z.nullish(z.record(z.string(), z.string())),
  });
  return parseBody(
    text,
    schema,
    '{"agent_id":"…"}, with an optional display_name and metadata of strings',
  );
}

export function parseOrigins(text: string): string[] {
  const schema = z.object({
    allowed_origins: z.nullish(z.array(z.string()).check(z.maxLength(32))),
  });
  const origins =
    parseBody(text, schema, '{"allowed_origins":[…]}, with at most 32').allowed_origins ?? [];
  const isOrigin = (entry: string) =>
    !entry.includes("*") && URL.canParse(entry) && new URL(entry).origin === entry;
  const wrong = origins.find((entry) => entry !== "*" && !isOrigin(entry));
  if (wrong === undefined) return origins;
  throw httpError(
    400,
    `${JSON.stringify(wrong)} is not an origin, such as https://app.example.com, or *.`,
  );
}
