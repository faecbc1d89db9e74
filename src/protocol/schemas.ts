import * as z from "zod/mini";
import { isObject } from "./json.js";

const optionalText = z.nullish(z.string());
// Not `z.record`, which would copy megabytes of arguments only to check that they are an object.
const toolArguments = z.custom<Record<string, unknown>>(isObject);

// The widget's data is checked apart, by `parseWidget`: bad data costs one question, not the form.
export const questionSchema = z.object({
  id: z.string(),
  prompt: z.string(),
  header: optionalText,
  required: z.boolean(),
  widget: z.object({ type: z.string(), data: z.optional(z.unknown()) }),
});

export const outcomeSchema = z.union([
  z.object({ type: z.literal("answered"), data: z.object({ value: z.unknown() }) }),
  z.object({ type: z.literal("skipped") }),
  z.object({ type: z.literal("unsupported") }),
]);

export const answerSchema = z.object({ question_id: z.string(), outcome: outcomeSchema });

export const responseSchema = z.union([
  z.object({ type: z.literal("submitted"), data: z.object({ answers: z.array(answerSchema) }) }),
  z.object({ type: z.literal("declined"), data: z.object({ message: optionalText }) }),
]);

export const contentBlockSchema = z.object({ type: z.string(), data: z.optional(z.unknown()) });
const content = z.array(contentBlockSchema);
const messageSchema = z.object({ message: z.object({ role: z.string(), content }) });

/** Each event's own fields, by its type. */
export const eventSchemas = {
  approval_requested: z.object({
    call_id: z.string(),
    server: z.string(),
    tool: z.string(),
    arguments: toolArguments,
    args_hash: optionalText,
  }),
  approval_resolved: z.object({
    call_id: z.string(),
    decision: z.literal(["allow", "deny"]),
    deny_message: optionalText,
    resolved_by: optionalText,
  }),
  input_requested: z.object({
    call_id: z.string(),
    request: z.object({
      questions: z
        .array(questionSchema)
        .check(z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length)),
    }),
  }),
  input_resolved: z.object({
    call_id: z.string(),
    resolution: z.union([responseSchema, z.object({ type: z.literal("expired") })]),
    resolved_by: optionalText,
  }),
  tool_call: z.object({ call_id: z.string(), name: z.string(), arguments: toolArguments }),
  tool_result: z.object({ call_id: z.string(), content, is_error: z.boolean() }),
  message_user: messageSchema,
  message_assistant: messageSchema,
};
