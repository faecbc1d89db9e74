import type {
  ApprovalRequested,
  ApprovalResolved,
  InputRequested,
  InputResolved,
  RunEnded,
  ToolResult,
  Question,
} from "../protocol/events.js";
import { isObject, tryParse, type Json } from "../protocol/json.js";
import type { SelectData, SelectOption } from "../protocol/widgets/select.js";

/** An event's fields, all optional, without its `type`. */
export type EventFields<Event> = Partial<Omit<Event, "type">>;

/**
 * The fields of an `approval_requested` event to override.
 *
 * @property call_id The id of the tool call.
 * @property server The tool's server. Default: `"fn:billing"`.
 * @property tool The tool's name. Default: `"issue_refund"`.
 * @property args_hash The hash of the arguments.
 */
export interface ApprovalFields extends Omit<EventFields<ApprovalRequested>, "arguments"> {
  /**
   * The arguments. Pass JSON text to keep exact numbers and key order. Default:
   * `{ order_id: 1042, amount: 25 }`.
   */
  arguments?: Record<string, unknown> | string;
}

const call_id = "call_1";

/** Builds an `approval_requested` event, as the client returns it. By default, a refund. */
export function approvalRequested(fields: ApprovalFields = {}): ApprovalRequested {
  const { arguments: given = { order_id: 1042, amount: 25 }, ...rest } = fields;
  const text =
    rest.arguments_text ?? (typeof given === "string" ? given.trim() : JSON.stringify(given));
  const args = tryParse(text);
  if (!isObject(args))
    throw new TypeError("`arguments` must be a JSON object, or the text of one.");
  const defaults = { call_id, server: "fn:billing", tool: "issue_refund", args_hash: "hash_1" };
  return {
    type: "approval_requested",
    ...defaults,
    ...rest,
    arguments: args,
    arguments_text: text,
  };
}

/** Builds an `approval_resolved` event. By default, the call is allowed. */
export function approvalResolved(fields: EventFields<ApprovalResolved> = {}): ApprovalResolved {
  return { type: "approval_resolved", call_id, decision: "allow", ...fields };
}

/**
 * The fields of an `input_requested` event to override.
 *
 * @property call_id The id of the tool call.
 */
export interface InputFields extends Omit<EventFields<InputRequested>, "request"> {
  /** The event's `request.questions`. Default: one required text question. */
  questions?: Question[];
}

/** Builds an `input_requested` event. By default, it has one required text question. */
export function inputRequested(fields: InputFields = {}): InputRequested {
  const { questions = [textQuestion()], ...rest } = fields;
  return { type: "input_requested", call_id, ...rest, request: { questions } };
}

/** Builds an `input_resolved` event. By default, the form is declined. */
export function inputResolved(fields: EventFields<InputResolved> = {}): InputResolved {
  return { type: "input_resolved", call_id, resolution: { type: "declined", data: {} }, ...fields };
}

export function textContent(text: string) {
  return [{ type: "text", data: { text } }];
}

/** Builds a `tool_result` event, with `text` as its content. By default, a success. */
export function toolResult(fields: EventFields<ToolResult> & { text?: string } = {}): ToolResult {
  const { text = "Done.", ...rest } = fields;
  return { type: "tool_result", call_id, content: textContent(text), is_error: false, ...rest };
}

/** Builds the event that ends a run. By default, a `run_cancelled`. */
export function runEnded(fields: Partial<RunEnded> = {}): RunEnded {
  return { type: "run_cancelled", run_id: "run_1", ...fields };
}

/** A question's fields, all optional, without its `widget`. */
export type QuestionFields = Partial<Omit<Question, "widget">>;

/** Builds a `select` question. By default, it is required. An option may be just its label. */
export function selectQuestion(
  fields: QuestionFields &
    Partial<Omit<SelectData, "options">> & { options?: (SelectOption | string)[] } = {},
): Question {
  const {
    options: given = ["Tue", "Wed"],
    multiple = false,
    allow_other = false,
    ...rest
  } = fields;
  const options = given.map((option) => (typeof option === "string" ? { label: option } : option));
  const widget = { type: "select", data: { options, multiple, allow_other } };
  return { id: "day", prompt: "Which day?", required: true, ...rest, widget };
}

/** Builds a `text` question. By default, it is required. */
export function textQuestion(fields: QuestionFields & { multiline?: boolean } = {}): Question {
  const { multiline = false, ...rest } = fields;
  const widget = { type: "text", data: { multiline } };
  return { id: "name", prompt: "Your name", required: true, ...rest, widget };
}

/** Builds a `confirm` question. By default, it is required. */
export function confirmQuestion(fields: QuestionFields = {}): Question {
  const widget = { type: "confirm" };
  return { id: "reminder", prompt: "Send a reminder?", required: true, ...fields, widget };
}

/** Builds a question for the custom widget with this id. By default, it is required. */
export function customQuestion(
  widgetId: string,
  fields: QuestionFields & { props?: Json } = {},
): Question {
  const { props = {}, ...rest } = fields;
  const widget = { type: "custom", data: { id: widgetId, props } };
  return { id: widgetId, prompt: "Your choice", required: true, ...rest, widget };
}
