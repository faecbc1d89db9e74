import { defineWidget } from "subako-kit";
import { customQuestion } from "subako-kit/mock";
import * as z from "zod";
import { showForm } from "./render-card.js";

/** A widget component whose one button, Give, answers with this value. */
export const answerButton =
  (value) =>
  ({ onChange, focusRef }) => (
    <button ref={focusRef} onClick={() => onChange(value)}>
      Give
    </button>
  );

export const widget = (fields) =>
  defineWidget({
    id: "w",
    description: "A widget.",
    props: z.any(),
    answer: z.any(),
    component: answerButton(1),
    ...fields,
  });

/** Shows a form whose one question uses this widget. */
export const showWidget = (fields, question = {}) =>
  showForm([customQuestion("w", question)], { widgets: [widget(fields)] });
