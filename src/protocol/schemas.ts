// The nested parts of the wire. The flat events are in `read-event.ts`.
import * as z from "zod/mini";
import { isContent, type ContentBlock } from "./events.js";
import { maybeText, questionSchema } from "./questions.js";

export const outcomeSchema = z.union([
  z.object({ type: z.literal("answered"), data: z.object({ value: z.unknown() }) }),
  z.object({ type: z.literal("skipped") }),
  z.object({ type: z.literal("unsupported") }),
]);

export const answerSchema = z.object({ question_id: z.string(), outcome: outcomeSchema });

export const responseSchema = z.union([
  z.object({ type: z.literal("submitted"), data: z.object({ answers: z.array(answerSchema) }) }),
  z.object({ type: z.literal("declined"), data: z.object({ message: maybeText }) }),
]);

// Checked in place, since most of a stream is messages that nobody here reads.
const content = z.custom<ContentBlock[]>(isContent);
const messageSchema = z.object({ message: z.object({ role: z.string(), content }) });

/** Each nested event's own fields, by its type. */
export const eventSchemas = {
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
    resolved_by: maybeText,
  }),
  message_user: messageSchema,
  message_assistant: messageSchema,
};
