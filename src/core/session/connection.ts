import { SubakoError } from "../../protocol/error.js";

/** An outage shorter than this is not worth a person's attention. */
const GRACE_MS = 3000;

/** The state of a session's connection. */
export type ConnectionState =
  | { status: "connecting" | "connected"; error?: undefined }
  | { status: "reconnecting" | "failed"; error: SubakoError };

/** The state of a session's connection, and `retry` to reconnect now. */
export type Connection = ConnectionState & { retry: () => void };
/** A connection that has an error to show to the user. */
export type FailingConnection = Extract<Connection, { error: SubakoError }>;

export const CONNECTING: ConnectionState = { status: "connecting" };
const CONNECTED: ConnectionState = { status: "connected" };

function toSubakoError(error: unknown): SubakoError {
  if (error instanceof SubakoError) return error;
  return new SubakoError("misconfigured", "The client failed unexpectedly.", { cause: error });
}

/** Turns a series of successes and failures into what people see, and one report for each outage. */
export class ConnectionMonitor {
  #onChange: (state: ConnectionState) => void;
  #onError: (error: SubakoError) => void;
  #isFailing = false;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: (state: ConnectionState) => void, onError: (error: SubakoError) => void) {
    this.#onChange = onChange;
    this.#onError = onError;
  }

  succeed(): void {
    this.#clear(CONNECTED);
  }

  /** After a `fatal` error nothing is tried again until the person asks. */
  fail(cause: unknown, { fatal }: { fatal: boolean }): void {
    const error = toSubakoError(cause);
    const isFirst = !this.#isFailing;
    this.#isFailing = true;
    if (isFirst || fatal) this.#onError(error);

    // These are retried, as they happen while offline or in a deploy. They may also mean signed out.
    if (fatal || error.code === "token_failed" || error.status === 401) {
      clearTimeout(this.#graceTimer);
      this.#onChange({ status: "failed", error });
    } else if (isFirst) {
      this.#graceTimer = setTimeout(
        () => this.#onChange({ status: "reconnecting", error }),
        GRACE_MS,
      );
    }
  }

  reset(): void {
    this.#clear(CONNECTING);
  }

  #clear(state: ConnectionState): void {
    clearTimeout(this.#graceTimer);
    this.#isFailing = false;
    this.#onChange(state);
  }
}
