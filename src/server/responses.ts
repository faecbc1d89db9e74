import { SubakoError, type ErrorCode } from "../protocol/error.js";

const CODES: Record<number, ErrorCode> = {
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  409: "conflict",
  412: "precondition_failed",
  429: "too_many_requests",
};

/** Thrown anywhere in the proxy or the mock, it becomes Subako's error envelope. */
export function httpError(status: number, message: string): SubakoError {
  const code = CODES[status] ?? (status >= 500 ? "internal" : "invalid_request");
  return new SubakoError(code, message, { status });
}

/** A reply whose body is JSON text already, so that its numbers stay as they were written. */
export interface JsonReply {
  status: number;
  text: string;
}

export function errorReply({ status, code, message }: SubakoError): JsonReply {
  return { status, text: JSON.stringify({ error: { code, message } }) };
}

export function toResponse(
  { status, text }: JsonReply,
  headers?: Record<string, string>,
): Response {
  return new Response(text || null, {
    status,
    headers: { "Content-Type": "application/json", ...headers },
  });
}
