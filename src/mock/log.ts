import { countWhile } from "../protocol/count-while.js";
import type { Logged } from "../protocol/events.js";
import { childTexts, decodeString } from "../protocol/json-text.js";
import { isObject, tryParse } from "../protocol/json.js";
import { parseLogged } from "../protocol/parse-event.js";

/** One stored row. Subako stores some that it never sends: they have a seq and nothing else. */
export interface Row {
  seq: number;
  type?: string;
  text?: string;
}

export interface PageQuery {
  order: "asc" | "desc";
  limit: number;
  afterSeq: number;
  beforeSeq: number;
}

/** An event as JSON text. An `arguments_text` or a `resolution_text` is the exact text of that field. */
export function eventText(event: object): string {
  const { arguments_text, resolution_text, ...fields }: Record<string, unknown> = { ...event };
  const [name, text] = resolution_text
    ? ["resolution", resolution_text]
    : ["arguments", arguments_text];
  if (typeof text !== "string") return JSON.stringify(fields);
  return `${JSON.stringify({ ...fields, [name]: undefined }).slice(0, -1)},"${name}":${text}}`;
}

/** A session's log, kept as the text that goes on the wire. */
export class Log {
  readonly events: Logged[] = [];
  #rows: Row[] = [];

  get head(): number {
    return this.#rows.at(-1)?.seq ?? 0;
  }

  /** Adds an event. It keeps a `seq` that is past the head, and a `created_at`, if it has them. */
  append(text: string, now: number): Row & { event: Logged | undefined } {
    const fields = tryParse(text);
    if (!isObject(fields)) throw new TypeError("An event must be a JSON object.");
    const keepsSeq = Number.isSafeInteger(fields.seq) && Number(fields.seq) > this.head;
    const seq = keepsSeq ? Number(fields.seq) : this.head + 1;

    const members = [`"seq":${seq}`];
    if (!("created_at" in fields)) members.push(`"created_at":"${new Date(now).toISOString()}"`);
    const children = childTexts(text);
    for (const [at, key] of children.entries()) {
      if (at % 2 === 0 && decodeString(key) !== "seq") members.push(`${key}:${children[at + 1]}`);
    }

    const row = { seq, type: String(fields.type), text: `{${members.join(",")}}` };
    const event = parseLogged(row.text);
    this.#rows.push(row);
    if (event) this.events.push(event);
    return { ...row, event };
  }

  skip(rows: number): void {
    for (let added = 0; added < rows; added++) this.#rows.push({ seq: this.head + 1 });
  }

  after(seq: number, limit: number): Row[] {
    const start = this.#countUpTo(seq);
    return this.#rows.slice(start, start + limit);
  }

  /** A page as JSON text. Rows that are never sent count toward its limit. */
  page({ order, limit, afterSeq, beforeSeq }: PageQuery): string {
    const [start, end] = [this.#countUpTo(afterSeq), this.#countUpTo(beforeSeq - 1)];
    const rows =
      order === "asc"
        ? this.#rows.slice(start, Math.min(end, start + limit))
        : this.#rows.slice(Math.max(start, end - limit), end).toReversed();
    const cursor = end - start > limit ? rows.at(-1)?.seq : null;
    return `{"items":[${rows.flatMap(({ text }) => text ?? []).join(",")}],"next_cursor":${cursor}}`;
  }

  #countUpTo(seq: number): number {
    return countWhile(this.#rows, (row) => row.seq <= seq);
  }
}
