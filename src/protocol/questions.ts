import * as z from "zod/mini";
import { isFlag, isMaybeText } from "./shape.js";

/** Any value that JSON can hold. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export const maybeText = z.optional(z.custom<string | null | undefined>(isMaybeText));

// The widget is checked apart, by `knownWidget`: a bad one costs one question, not the form.
export const questionSchema = z.object({
  id: z.string(),
  prompt: z.string(),
  header: maybeText,
  // `z.boolean` would add its own code to the client for this one field.
  required: z.custom<boolean>(isFlag),
  widget: z.object({ type: z.string(), data: z.optional(z.unknown()) }),
});

/** One question of a form. Its widget may be of a type that this kit does not know. */
export type Question = z.infer<typeof questionSchema>;
