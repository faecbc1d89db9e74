import type { Reply } from "../protocol/bodies.js";
import { isRejection, SubakoError } from "../protocol/error.js";
import type { Logged, ResolvedEvent } from "../protocol/events.js";
import { parseLogged } from "../protocol/parse-event.js";
import { randomId } from "../protocol/random-id.js";
import { withRetries } from "./retry.js";
import { readAll, timedOut, type Transport } from "./transport.js";
import { abortable, childController } from "./wait.js";

/** A person waits while an answer is sent, and must not be left to wonder for longer than this. */
const BUDGET_MS = 10_000;

/** Options of `resolveApproval` and `resolveInput`. */
export interface SettleOptions {
  /** Cancels the request. */
  signal?: AbortSignal;
  /** Makes it safe to repeat the call. Retries share the key. Default: a new key for each call. */
  idempotencyKey?: string;
  /**
   * Awaited before each attempt, including retries. If it throws, nothing more is sent. It can call
   * `extendDeadline` to restart the ten-second deadline.
   */
  beforeSend?: (signal: AbortSignal, extendDeadline: () => void) => Promise<void>;
}

interface Settlement extends SettleOptions {
  sessionId: string;
  callId: string;
  reply: Reply;
  maxRetries: number;
}

/** Posts an answer, with retries under one key, and never after its time is up. */
export async function settle<Type extends ResolvedEvent["type"]>(
  transport: Transport,
  type: Type,
  settlement: Settlement,
): Promise<Logged & { type: Type }> {
  const { sessionId, callId, maxRetries, idempotencyKey = randomId() } = settlement;
  const controller = childController(settlement.signal);
  const { signal } = controller;
  const giveUp = () => controller.abort(timedOut());
  let timer = setTimeout(giveUp, BUDGET_MS);
  const limits = { maxRetries, deadline: Date.now() + BUDGET_MS, signal };
  // Timers stand still while a laptop sleeps, and the clock does not.
  const isOverdue = () => Date.now() > limits.deadline;
  const extendDeadline = () => {
    if (signal.aborted || isOverdue()) return giveUp();
    clearTimeout(timer);
    timer = setTimeout(giveUp, BUDGET_MS);
    limits.deadline = Date.now() + BUDGET_MS;
  };
  let unconfirmedSends = 0;

  const isTheAnswer = (event: Logged | undefined): event is Logged & { type: Type } =>
    event?.type === type && "call_id" in event && event.call_id === callId;

  const attempt = async () => {
    const reply = transport.send({
      sessionId,
      path: [type === "input_resolved" ? "inputs" : "approvals", callId],
      signal,
      body: JSON.stringify(settlement.reply),
      headers: { "Content-Type": "application/json", "Idempotency-Key": idempotencyKey },
      beforeSend: async () => {
        if (settlement.beforeSend)
          await abortable(settlement.beforeSend(signal, extendDeadline), signal);
        if (isOverdue()) giveUp();
      },
      onSend: (status) => {
        if (status === undefined) unconfirmedSends++;
        else if (isRejection(status)) unconfirmedSends--;
      },
    });
    const event = parseLogged(await readAll(reply));
    if (isTheAnswer(event)) return event;
    throw new SubakoError("invalid_response", "The reply is not this call's resolved event.");
  };

  try {
    return await withRetries(attempt, limits);
  } catch (error) {
    if (error instanceof SubakoError) error.mayHaveArrived = unconfirmedSends > 0;
    throw error;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
