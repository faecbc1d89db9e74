import { FormRenderer } from "subako-kit";
import { customQuestion, inputRequested, selectQuestion, textQuestion } from "subako-kit/mock";
import { dateWidget, fieldsWidget, numberWidget } from "subako-kit/widgets";
import * as z from "zod";
import { listOf } from "../shapes.js";
import { main, nextTask, render, typeInto } from "./timing.js";

const form = (questions, widgets) => (
  <FormRenderer event={inputRequested({ questions })} widgets={widgets} onRespond={() => {}} />
);

/** Times the typing of a text into a form's first field, key by key. */
function typing(element, text, shows) {
  render(element);
  const input = main.querySelector("input:not([type]), input[type=text]");
  async function work() {
    for (let typed = 1; typed <= text.length; typed++) {
      typeInto(input, text.slice(0, typed));
      await nextTask();
    }
  }
  return { work, shows };
}

const KINDS = [z.iso.date(), z.number(), z.string(), z.enum(["Home", "Office"]), z.boolean()];

function formOfFields(size) {
  const shape = Object.fromEntries(listOf(size, (at) => [`f${at}`, KINDS[at % KINDS.length]]));
  const widget = fieldsWidget({ id: "w", description: "", answer: z.object(shape) });
  return form([customQuestion("w")], [widget]);
}

const formOfWidget = (widget, size) =>
  form(
    listOf(size, (at) => customQuestion(widget.id, { id: `q${at}` })),
    [widget],
  );
const textQuestions = (size) => listOf(size, (at) => textQuestion({ id: `q${at}` }));

export const FORM_FEATURES = {
  "fieldsWidget, fields": [
    10,
    (size) => {
      const element = formOfFields(size);
      return { work: () => render(element), shows: `f${size - 1}` };
    },
  ],
  "10 keys in a fieldsWidget, fields": [
    10,
    (size) => typing(formOfFields(size), "2030-01-16", "Wednesday"),
  ],
  "10 keys of a date, questions": [
    10,
    (size) => typing(formOfWidget(dateWidget, size), "1/16/2030 ", "Wednesday"),
  ],
  "10 keys of a number, questions": [
    10,
    (size) => typing(formOfWidget(numberWidget, size), "123,456.75", "123456.75"),
  ],
  questions: [
    20,
    (size) => {
      const element = form(textQuestions(size));
      return { work: () => render(element), shows: `${size} questions` };
    },
  ],
  "too many options": [
    10_001,
    (size) => {
      const element = form([selectQuestion({ options: listOf(size, String) }), textQuestion()]);
      return { work: () => render(element), shows: "cannot be shown" };
    },
  ],
};
