import * as z from "zod/mini";
import { defineWidget } from "../../form/define-widget.js";
import { readInput } from "../typed-field.js";
import { formatNumber, NumberControl, numberFormat } from "./control.js";

const propsSchema = z
  .nullish(
    z.object({
      min: z.nullish(z.number()),
      max: z.nullish(z.number()),
      integer: z.nullish(z.boolean()),
    }),
  )
  .check(z.refine((props) => (props?.min ?? -Infinity) <= (props?.max ?? Infinity)));

/** A widget that asks for a number. Its props are `min`, `max` and `integer`, all optional. */
export const numberWidget = /* @__PURE__ */ defineWidget({
  id: "number",
  description:
    "Ask for a number. Name its unit in the prompt. min and max are inclusive; integer allows only whole numbers.",
  props: propsSchema,
  answer: z.number(),
  jsonSchema: {
    props: {
      type: "object",
      properties: {
        min: { type: "number" },
        max: { type: "number" },
        integer: { type: "boolean" },
      },
    },
    answer: { type: "number" },
  },
  component: NumberControl,
  describeProblem: (input, locale, props) => readInput(numberFormat, input, locale, props).problem,
  summary: formatNumber,
});
