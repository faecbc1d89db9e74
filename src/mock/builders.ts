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

/** An approval's fields. Give `arguments` as JSON text to keep its numbers and order exactly. */
export interface ApprovalFields extends Omit<EventFields<ApprovalRequested>, "arguments"> {
  arguments?: Record<string, unknown> | string;
}

const call_id = "call_1";

/** An `approval_requested`, as the client would have read it. By default, a refund. */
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

/** An `approval_resolved`. By default, an allow. */
export function approvalResolved(fields: EventFields<ApprovalResolved> = {}): ApprovalResolved {
  return { type: "approval_resolved", call_id, decision: "allow", ...fields };
}

/** A form's fields, with its `questions` at the top. */
export interface InputFields extends Omit<EventFields<InputRequested>, "request"> {
  questions?: Question[];
}

/** An `input_requested`. By default, one required line of text. */
export function inputRequested(fields: InputFields = {}): InputRequested {
  const { questions = [textQuestion()], ...rest } = fields;
  return { type: "input_requested", call_id, ...rest, request: { questions } };
}

/** An `input_resolved`. By default, a declined form. */
export function inputResolved(fields: EventFields<InputResolved> = {}): InputResolved {
  return { type: "input_resolved", call_id, resolution: { type: "declined", data: {} }, ...fields };
}

export function textContent(text: string) {
  return [{ type: "text", data: { text } }];
}

/** A `tool_result`, with its content as `text`. By default, a success. */
export function toolResult(fields: EventFields<ToolResult> & { text?: string } = {}): ToolResult {
  const { text = "Done.", ...rest } = fields;
  return { type: "tool_result", call_id, content: textContent(text), is_error: false, ...rest };
}

/** The end of a run. By default, a `run_cancelled`. */
export function runEnded(fields: Partial<RunEnded> = {}): RunEnded {
  return { type: "run_cancelled", run_id: "run_1", ...fields };
}

/** A question's fields, all optional, without its `widget`. */
export type QuestionFields = Partial<Omit<Question, "widget">>;

/** A required `select`. An option may be just its label. */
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

/** A required `text`. */
export function textQuestion(fields: QuestionFields & { multiline?: boolean } = {}): Question {
  const { multiline = false, ...rest } = fields;
  const widget = { type: "text", data: { multiline } };
  return { id: "name", prompt: "Your name", required: true, ...rest, widget };
}

/** A required `confirm`. */
export function confirmQuestion(fields: QuestionFields = {}): Question {
  const widget = { type: "confirm" };
  return { id: "reminder", prompt: "Send a reminder?", required: true, ...fields, widget };
}

/** A required question for the custom widget with this id. */
export function customQuestion(
  widgetId: string,
  fields: QuestionFields & { props?: Json } = {},
): Question {
  const { props = {}, ...rest } = fields;
  const widget = { type: "custom", data: { id: widgetId, props } };
  return { id: widgetId, prompt: "Your choice", required: true, ...rest, widget };
}
