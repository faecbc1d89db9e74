import { SubakoError } from "../../protocol/error.js";

/** A blip shorter than this is not worth a person's attention. */
const GRACE_MS = 3000;

/** The state of a session's connection. */
export type ConnectionState =
  | { status: "connecting" | "connected"; error?: undefined }
  | { status: "reconnecting" | "failed"; error: SubakoError };

export const CONNECTING: ConnectionState = { status: "connecting" };
const CONNECTED: ConnectionState = { status: "connected" };

export function asSubakoError(error: unknown): SubakoError {
  if (error instanceof SubakoError) return error;
  return new SubakoError("misconfigured", "The client failed unexpectedly.", { cause: error });
}

/** Turns a run of successes and faults into what people see, and one report for each outage. */
export class ConnectionMonitor {
  #show: (state: ConnectionState) => void;
  #onError: (error: SubakoError) => void;
  #fault: SubakoError | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(show: (state: ConnectionState) => void, onError: (error: SubakoError) => void) {
    this.#show = show;
    this.#onError = onError;
  }

  report(fault?: { error: unknown; final: boolean }): void {
    if (!fault) return this.#settle(CONNECTED);

    const error = asSubakoError(fault.error);
    const before = this.#fault;
    this.#fault = error;
    if (!before || fault.final) this.#onError(error);

    // `getToken` is tried again, as it fails while offline. It also fails for good once signed out.
    if (fault.final || error.code === "token_failed") {
      clearTimeout(this.#grace);
      this.#show({ status: "failed", error });
    } else if (!before) {
      this.#grace = setTimeout(() => this.#show({ status: "reconnecting", error }), GRACE_MS);
    }
  }

  reset(): void {
    this.#settle(CONNECTING);
  }

  #settle(state: ConnectionState): void {
    clearTimeout(this.#grace);
    this.#fault = undefined;
    this.#show(state);
  }
}
