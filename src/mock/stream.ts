import type { Log, Row } from "./log.js";

const KEEP_ALIVE_MS = 15_000;
const ROWS_PER_CHUNK = 200;
const encoder = new TextEncoder();

function toFrame({ seq, type = "", text }: Row): string {
  if (text === undefined) return "";
  const data = text.replace(/\r\n?|\n/g, "\ndata: ");
  return `id: ${seq}\nevent: ${type.replace(/[\r\n]/g, " ")}\ndata: ${data}\n\n`;
}

/** One open event stream. It reads from the log only as fast as its client does. */
export class EventStream {
  readonly body: ReadableStream<Uint8Array>;
  /** Stays open, and sends nothing more. */
  stalled = false;
  #log: Log;
  #cursor: number;
  #queued: string;
  #closed = false;
  #wake: (() => void) | undefined;
  #release: () => void;

  constructor(log: Log, afterSeq: number, request: Request, onClose: () => void) {
    this.#log = log;
    this.#cursor = afterSeq;
    this.#queued = `id: ${afterSeq}\n\n`;

    const timer = setInterval(() => this.keepAlive(), KEEP_ALIVE_MS);
    const close = () => this.close();
    // The request itself stays referenced: in Node, its signal stops firing once it is garbage collected.
    request.signal.addEventListener("abort", close);
    this.#release = () => {
      clearInterval(timer);
      request.signal.removeEventListener("abort", close);
      onClose();
    };

    let cancelled = false;
    this.body = new ReadableStream({
      pull: async (controller) => {
        const text = await this.#next();
        if (cancelled) return;
        if (text) controller.enqueue(encoder.encode(text));
        else controller.close();
      },
      // In a service worker, this is the only sign that the client has gone.
      cancel: () => {
        cancelled = true;
        this.close();
      },
    });
  }

  /** The log has grown. */
  notify(): void {
    this.#wake?.();
  }

  keepAlive(): void {
    this.#queued ||= ": keep-alive\n\n";
    this.notify();
  }

  close(): void {
    if (!this.#closed) this.#release();
    this.#closed = true;
    this.notify();
  }

  /** The next text to send, or nothing once the stream has closed. */
  async #next(): Promise<string> {
    while (!this.#closed) {
      const rows = this.stalled ? [] : this.#log.after(this.#cursor, ROWS_PER_CHUNK);
      const text = this.stalled ? "" : this.#queued + rows.map(toFrame).join("");
      this.#cursor = rows.at(-1)?.seq ?? this.#cursor;
      this.#queued = "";
      if (text) return text;
      if (rows.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return "";
  }
}
