import * as z from "zod/mini";
import { defineWidget } from "../../form/define-widget.js";
import { readInput } from "../typed-field.js";
import { DateControl, dateFormat } from "./control.js";
import { formatDate } from "./date-words.js";

const day = z.iso.date();
const DAY_JSON = { type: "string", format: "date", pattern: String.raw`^\d{4}-\d{2}-\d{2}$` };

const propsSchema = z
  .nullish(z.object({ min: z.nullish(day), max: z.nullish(day) }))
  .check(z.refine((props) => (props?.min ?? "") <= (props?.max ?? "9999-12-31")));

/** A widget that asks for a date, as `YYYY-MM-DD`. Its props are `min` and `max`, both optional. */
export const dateWidget = /* @__PURE__ */ defineWidget({
  id: "date",
  description:
    "Ask for a calendar date. The answer, min and max are YYYY-MM-DD; min and max are inclusive.",
  props: propsSchema,
  answer: day,
  jsonSchema: {
    props: { type: "object", properties: { min: DAY_JSON, max: DAY_JSON } },
    answer: DAY_JSON,
  },
  component: DateControl,
  describeProblem: (input, locale, props) => readInput(dateFormat, input, locale, props).problem,
  summary: (date, { lang }) => (day.safeParse(date).success ? formatDate(date, lang) : undefined),
});
