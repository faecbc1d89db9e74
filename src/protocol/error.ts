import { isObject, tryParse } from "./json.js";

/** Subako's codes, the kit's own (from `network` on), and any that Subako adds. */
export type ErrorCode =
  | "unauthorized"
  | "forbidden"
  | "not_found"
  | "invalid_request"
  | "conflict"
  | "client_outdated"
  | "precondition_failed"
  | "too_many_requests"
  | "internal"
  | "network"
  | "timeout"
  | "http_error"
  | "invalid_response"
  | "invalid_event"
  | "too_large"
  | "token_failed"
  | "misconfigured"
  | "widget_unknown"
  | "widget_props_invalid"
  | "widget_failed"
  | "tool_args_invalid"
  | "tool_failed"
  | "callback_failed"
  | "chunk_failed"
  | (string & {});

/** Options of the `SubakoError` constructor. */
export interface SubakoErrorOptions {
  /** The HTTP status. Default: 0. */
  status?: number;
  /** How long to wait before a retry. */
  retryAfterMs?: number | undefined;
  /** Whether a retry can succeed. Default: derived from the code and the status. */
  retryable?: boolean | undefined;
  /** The name of the widget, tool or callback that failed. */
  source?: string | undefined;
  /** The original error. */
  cause?: unknown;
}

const RETRYABLE_CODES = new Set(["network", "timeout", "invalid_response", "token_failed"]);

/**
 * An error from the client, or from your widget, tool or callback. Branch on `code`, and show
 * `message`.
 */
export class SubakoError extends Error {
  /** Always `"SubakoError"`. */
  override name = "SubakoError";
  /** The kind of error. */
  readonly code: ErrorCode;
  /** The HTTP status, or 0 when there was no response. */
  readonly status: number;
  /** The response's `Retry-After`, in milliseconds. */
  readonly retryAfterMs: number | undefined;
  /** Whether the error may be temporary, so that a retry can succeed. */
  readonly retryable: boolean;
  /** For an error in your own code: the name of the widget, tool or callback. */
  readonly source: string | undefined;
  /** For a failed answer: whether Subako may still have recorded it. Check the log to find out. */
  mayHaveArrived = false;

  /** Creates an error, for example to throw from your own callback or test. */
  constructor(code: ErrorCode, message: string, options: SubakoErrorOptions = {}) {
    const { status = 0, retryAfterMs, retryable, cause } = options;
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.status = status;
    this.source = options.source;
    this.retryAfterMs = retryAfterMs;
    this.retryable =
      retryable ?? (RETRYABLE_CODES.has(code) || status === 408 || status === 429 || status >= 500);
  }
}

/** Whether the status says that the server rejected the request, which therefore had no effect. */
export function isRejection(status: unknown): boolean {
  return typeof status === "number" && status >= 400 && status < 500 && status !== 408;
}

// For a proxy's reply, which has no envelope. Its 404 or 409 says nothing about a request.
const CODE_OF_STATUS: Record<number, ErrorCode> = {
  400: "invalid_request",
  401: "unauthorized",
  403: "forbidden",
  429: "too_many_requests",
};

/**
 * The error for a response that is not ok, given the text of its body. If the same route `hasWorked`
 * before, a failure without Subako's envelope is a proxy's, as in a deploy, and can be retried.
 */
export function errorFromResponse(
  { status, headers }: Response,
  text: string,
  hasWorked = false,
): SubakoError {
  const body = tryParse(text);
  const { code, message } = isObject(body) && isObject(body.error) ? body.error : {};
  return new SubakoError(
    typeof code === "string" ? code : (CODE_OF_STATUS[status] ?? "http_error"),
    typeof message === "string" ? message : `HTTP ${status}`,
    {
      status,
      retryAfterMs: retryAfterMs(headers.get("Retry-After")),
      retryable: (hasWorked && typeof code !== "string") || undefined,
    },
  );
}

const LONGEST_DATED_WAIT_MS = 60_000;

function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  if (/^\d+$/.test(header)) return Number(header) * 1000;
  // A date is measured against this device's clock, which may be a day off.
  const ms = Math.min(Date.parse(header) - Date.now(), LONGEST_DATED_WAIT_MS);
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
