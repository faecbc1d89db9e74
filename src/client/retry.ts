import { SubakoError } from "../protocol/error.js";
import { sleep } from "./wait.js";

const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 20_000;

export function isRetryable(error: unknown): error is SubakoError {
  return error instanceof SubakoError && error.retryable;
}

/** Between three quarters of `ms` and all of it, so that many clients do not come back at once. */
export function jitter(ms: number): number {
  return ms * (1 - Math.random() / 4);
}

/** How long to wait after this many earlier failures in a row, or longer if the server said so. */
export function backoff(failureCount: number, error?: SubakoError): number {
  const delay = jitter(Math.min(FIRST_DELAY_MS * 2 ** failureCount, LONGEST_DELAY_MS));
  return Math.max(delay, error?.retryAfterMs ?? 0);
}

/** Waits out a failure of a read. A returning tab or network ends the wait, but not `Retry-After`. */
export function waitBeforeRetry(
  failureCount: number,
  error: SubakoError,
  signal: AbortSignal,
): Promise<void> {
  return sleep(backoff(failureCount, error), signal, error.retryAfterMs === undefined);
}

interface Limits {
  maxRetries: number;
  /** The time, as `Date.now()` gives it, by which a retry must start. */
  deadline: number;
  signal: AbortSignal;
}

/** Runs `attempt` until it succeeds, cannot be retried, or is out of retries or time. */
export async function withRetries<T>(attempt: () => Promise<T>, limits: Limits): Promise<T> {
  for (let failureCount = 0; ; failureCount++) {
    try {
      return await attempt();
    } catch (error) {
      // An app's `getToken` has its own idea of retries.
      if (!isRetryable(error) || error.code === "token_failed") throw error;
      const delay = backoff(failureCount, error);
      if (failureCount >= limits.maxRetries || Date.now() + delay >= limits.deadline) throw error;
      await sleep(delay, limits.signal);
    }
  }
}
