// @vitest-environment node
import { Validator } from "@cfworker/json-schema";
import { askUserConfig } from "subako-kit";
import { dateWidget, numberWidget } from "subako-kit/widgets";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import * as z from "zod";

describe("askUserConfig", () => {
  const seatSpec = {
    id: "seat_picker",
    description: "Pick seats on the venue map.",
    props: z.object({ venue: z.string().optional() }),
    answer: z.array(z.string()),
  };

  test("gives the block on Subako's page for its seat picker, with the same validation results", () => {
    const published = {
      props: { type: "object", properties: { venue: { type: "string" } } },
      answer: { type: "array", items: { type: "string" } },
    };
    const { widgets } = askUserConfig(["select", "confirm", seatSpec]);
    expect(widgets).toEqual([
      { type: "select" },
      { type: "confirm" },
      { type: "custom", id: seatSpec.id, description: seatSpec.description, ...published },
    ]);
    const values = [
      {},
      { venue: "Hall" },
      { venue: 1 },
      { venue: null },
      { extra: 1 },
      [],
      ["A1"],
      [1],
      "A1",
      null,
    ];
    const results = (schema) => values.map((value) => new Validator(schema).validate(value).valid);
    expect(results(widgets[2].props)).toEqual([
      true,
      true,
      false,
      false,
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    expect(results(widgets[2].answer)).toEqual(results(published.answer));
  });

  test("takes the ready-made widgets, and an explicit JSON Schema", () => {
    const explicit = {
      ...seatSpec,
      answer: v.string(),
      jsonSchema: { answer: { type: "string" } },
    };
    const { widgets } = askUserConfig([dateWidget, numberWidget, explicit]);
    expect(widgets.map(({ id, answer }) => [id, answer.type])).toEqual([
      ["date", "string"],
      ["number", "number"],
      ["seat_picker", "string"],
    ]);
  });

  test.each([
    [[], /at least one/],
    [["text", "text"], /"text" is declared twice/],
    [[seatSpec, seatSpec], /"seat_picker" is declared twice/],
    [["slider"], /"slider" is not built in/],
    [[{ ...seatSpec, id: "Seat Picker" }], /"Seat Picker" needs an id/],
    [[{ ...seatSpec, id: "a".repeat(65) }], /needs an id/],
    [[{ ...seatSpec, description: "a".repeat(1025) }], /"seat_picker" needs a description/],
    [
      Array.from({ length: 33 }, (_, at) => ({ ...seatSpec, id: `w${at}` })),
      /"w32" is past the limit/,
    ],
    [[{ ...seatSpec, answer: z.date() }], /"seat_picker" has a schema for answer that cannot/],
    [[{ ...seatSpec, props: v.object({}) }], /"seat_picker" .* jsonSchema.props/],
  ])("refuses what Subako would (%#)", (widgets, why) => {
    expect(() => askUserConfig(widgets)).toThrow(why);
  });
});
