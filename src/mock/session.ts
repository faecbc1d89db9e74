import type { AskUserConfig } from "../protocol/ask-user.js";
import type { Decision, InputResponse } from "../protocol/bodies.js";
import type {
  ApprovalRequested,
  ApprovalResolved,
  InputRequested,
  InputResolved,
  Logged,
  RequestedEvent,
  SubakoEvent,
} from "../protocol/events.js";
import { fingerprint } from "../protocol/identity.js";
import { randomId } from "../protocol/random-id.js";
import { TIMED_OUT, type EndingEvent } from "../protocol/requests.js";
import { runAgent, type MockAgent } from "./agent.js";
import {
  approvalRequested,
  approvalResolved,
  inputRequested,
  inputResolved,
  textContent,
  toolResult,
  type ApprovalFields,
  type InputFields,
} from "./builders.js";
import type { Credentials } from "./credentials.js";
import { validateAnswers, validateQuestions } from "./form-validation.js";
import { parseInputResponse } from "../server/request-body.js";
import { eventText } from "./log.js";
import type { SessionStore } from "./session-store.js";

/** An approval to ask for. Give a `call_id` that is in use to ask about that call again. */
export interface MockApproval extends ApprovalFields {
  /** What the call returns once it is allowed. With `null`, append a `tool_result` yourself. */
  result?: { text?: string; is_error?: boolean } | null;
}

/** A request that was just added to the mock's log. */
export interface Asked<Event> {
  /** The event that started it. */
  event: Logged<Event>;
  /**
   * Resolves with the event that ends it: its answer, the end of its run, or a new request for the
   * same call.
   */
  settled: Promise<EndingEvent>;
}

export interface SessionDependencies {
  store: SessionStore;
  credentials: Credentials;
  agent: MockAgent | undefined;
  askUser: AskUserConfig | undefined;
}

const COLLEAGUE_ID = "user_colleague";

/** One session of the mock. Its methods simulate the agent, another user and the network. */
export class MockSession {
  /** The session's id. */
  readonly id: string;
  /** A session token, valid for an hour on the mock's clock. */
  readonly token: string;
  #dependencies: SessionDependencies;
  #store: SessionStore;
  #results = new WeakMap<RequestedEvent, MockApproval["result"]>();

  constructor(id: string, dependencies: SessionDependencies) {
    this.id = id;
    this.#dependencies = dependencies;
    this.#store = dependencies.store;
    this.token = this.mintToken();
  }

  /** The log so far, oldest first. */
  get events(): readonly Logged[] {
    return this.#store.log.events;
  }

  /**
   * The log so far as JSON Lines, with exact numbers. You can pass it to `createSession` as `log`.
   */
  get log(): string {
    return this.#store.log
      .after(0, Infinity)
      .flatMap(({ text }) => text?.replace(/[\r\n]+/g, "") ?? [])
      .join("\n");
  }

  /** How many streams are open. */
  get openStreams(): number {
    return this.#store.streams.size;
  }

  /** Asks for an approval, and starts a run if none is under way. */
  requestApproval({ result, ...fields }: MockApproval = {}): Asked<ApprovalRequested> {
    const call = approvalRequested({ call_id: this.#newCallId(), ...fields });
    const { call_id, server, tool, arguments_text } = call;
    this.#startRun();
    const name = `${server.replace(":", "__")}__${tool}`;
    // Subako's own chat finds a call in the message that holds it, and not in its event.
    const block = `{"type":"tool_call","data":${eventText({ id: call_id, name, arguments_text })}}`;
    this.append(`{"type":"message_assistant","message":{"role":"assistant","content":[${block}]}}`);
    this.append({ type: "tool_call", call_id, name, arguments_text });
    const request = this.#logRequest({ ...call, args_hash: fields.args_hash ?? fingerprint(call) });
    this.#results.set(request.event, result);
    return request;
  }

  /** Requests a form, and starts a run if none is under way. */
  requestInput(fields: InputFields = {}): Asked<InputRequested> {
    const form = inputRequested({ call_id: this.#newCallId(), ...fields });
    if (this.#dependencies.askUser)
      validateQuestions(form.request.questions, this.#dependencies.askUser);
    this.#startRun();
    return this.#logRequest(form);
  }

  /** Answers an approval as another user. It throws the error that the API would return. */
  resolveApproval(
    callId: string,
    body: Decision,
    by: string | null = COLLEAGUE_ID,
  ): Logged<ApprovalResolved> {
    const { event } = this.#store.requirePending(callId, "approval_requested");
    const fields = { decision: body.decision, deny_message: body.message ?? null, resolved_by: by };
    const resolved = this.#resolve(approvalResolved({ call_id: callId, ...fields }));

    const denial = { text: body.message ?? "The call was denied.", is_error: true };
    const result = body.decision === "allow" ? this.#results.get(event) : denial;
    if (result !== null) this.append(toolResult({ call_id: callId, ...result }));
    return resolved;
  }

  /**
   * Answers a form as another user, with a body or its JSON text. It throws the error that the API
   * would return.
   */
  resolveInput(
    callId: string,
    body: InputResponse | string,
    by: string | null = COLLEAGUE_ID,
  ): Logged<InputResolved> {
    const resolution_text = typeof body === "string" ? body.trim() : JSON.stringify(body);
    const resolution = parseInputResponse(resolution_text);
    const { event } = this.#store.requirePending(callId, "input_requested");
    if (resolution.type === "submitted" && event.type === "input_requested") {
      validateAnswers(event.request.questions, resolution.data.answers, this.#dependencies.askUser);
    }
    return this.#resolve({
      ...inputResolved({ call_id: callId, resolved_by: by }),
      resolution_text,
    });
  }

  /** Ends a pending request as the 24-hour timeout would, without moving the clock. */
  timeOut(callId: string): void {
    if (this.#store.pending.get(callId)?.event.type === "input_requested") {
      this.#resolve(
        inputResolved({ call_id: callId, resolution: { type: "expired" }, resolved_by: null }),
      );
    } else {
      this.resolveApproval(callId, { decision: "deny", message: TIMED_OUT }, null);
    }
  }

  /** Ends the current run, if there is one. Its pending requests become `voided`. */
  endRun(how: "completed" | "failed" | "cancelled" = "completed", error = "The run failed."): void {
    const run_id = this.#store.run?.id;
    if (run_id) this.append({ type: `run_${how}`, run_id, ...(how === "failed" && { error }) });
  }

  /**
   * Adds a user's message and starts a run. The scripted agent starts too, unless it is busy or a
   * request is pending.
   */
  sendMessage(text: string): Logged {
    const source = this.#store.run ? "steer" : "client";
    this.#startRun();
    const message = { role: "user", content: textContent(text) };
    const fields = { source, message, attachments: [] };
    const event = this.#record({ type: "message_user", ...fields });
    const { run, pending } = this.#store;
    const { agent } = this.#dependencies;
    if (run && agent && !run.hasAgent && pending.size === 0) {
      run.hasAgent = true;
      void runAgent(agent, this, text, run.controller.signal);
    }
    return event;
  }

  /** Adds an assistant's message. */
  say(text: string): void {
    this.append({
      type: "message_assistant",
      message: { role: "assistant", content: textContent(text) },
    });
  }

  /** Adds any event, valid or not, as an object or as JSON text. Returns its seq. */
  append(event: object | string): number {
    return this.#store.append(event).seq;
  }

  /** Adds rows that are never sent: they leave a gap in the seqs, and count toward a page. */
  skipRows(count: number): void {
    this.#store.log.skip(count);
  }

  /** A new session token, as your backend would get one. */
  mintToken(): string {
    return this.#dependencies.credentials.mint(this.id).session_token;
  }

  /** Makes every token minted so far expire. */
  expireTokens(): void {
    this.#dependencies.credentials.expireTokensOf(this.id);
  }

  /** Ends the streams that are open now. */
  dropStreams(): void {
    for (const stream of this.#store.streams) stream.close();
  }

  /** Makes the open streams stop sending, without closing them. */
  stallStreams(): void {
    for (const stream of this.#store.streams) stream.stalled = true;
  }

  #newCallId(): string {
    return `call_${randomId().slice(0, 8)}`;
  }

  #startRun(): void {
    if (this.#store.run) return;
    const run_id = `run_${randomId().slice(0, 8)}`;
    this.append({ type: "run_queued", run_id });
    this.skipRows(1);
    this.append({ type: "run_started", run_id });
  }

  #record<Event extends SubakoEvent>(event: Event): Logged<Event> {
    // What the log holds is this event, with its position.
    return this.#store.append(event).event as Logged<Event>;
  }

  #logRequest<Event extends RequestedEvent>(request: Event): Asked<Event> {
    const event = this.#record(request);
    const pending = this.#store.pending.get(event.call_id);
    return { event, settled: new Promise((resolve) => pending && (pending.onSettled = resolve)) };
  }

  #resolve<Event extends ApprovalResolved | InputResolved>(resolution: Event): Logged<Event> {
    const event = this.#record(resolution);
    const { pending, run } = this.#store;
    if (run && pending.size === 0) this.append({ type: "run_queued", run_id: run.id });
    return event;
  }
}
