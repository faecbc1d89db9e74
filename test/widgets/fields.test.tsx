import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { askUserConfig, en, PendingRequests } from "subako-kit";
import { ja } from "subako-kit/locales/ja";
import { customQuestion } from "subako-kit/mock";
import { fieldsWidget } from "subako-kit/widgets";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { fill, pick, press } from "../support/actions.js";
import { cards, field, untilStatuses } from "../support/queries.js";
import { showForm } from "../support/render-card.js";
import { setup } from "../support/setup.js";

const define = (answer) => fieldsWidget({ id: "w", description: "Several fields.", answer });
const address = define(
  z.object({
    street: z.string().min(3).meta({ title: "Street", description: "With the number" }),
    zip: z
      .string()
      .regex(/^\d{3}-\d{4}$/, "Like 100-0001")
      .meta({ title: "Postcode" }),
    floor: z.int().min(0).optional().meta({ title: "Floor" }),
    from: z.iso.date().nullable().meta({ title: "From" }),
    kind: z.enum(["Home", "Office"]).meta({ title: "Kind" }),
    days: z.array(z.enum(["Mon", "Tue"])).meta({ title: "Days" }),
    lift: z.boolean().default(true).meta({ title: "Lift" }),
  }),
);
const showAddress = (question) => showForm([customQuestion("w", question)], { widgets: [address] });

test("a schema alone makes a widget, whose answer the mock accepts under its config", async () => {
  const { session, show } = setup({ session: { askUser: askUserConfig([address]) } });
  const { settled } = session.requestInput({ questions: [customQuestion("w")] });
  show(<PendingRequests sessionId={session.id} />, { widgets: [address] });
  await untilStatuses("pending");
  expect(field("Street")).toHaveAccessibleDescription("With the number");
  expect(document.querySelector(":checked")).toBeNull();
  fill("Street", "1 High St ");
  fill("Postcode", "１００ー０００１ ");
  fill("Floor", "0");
  fill("From", "Jan 15, 2030");
  pick("Office");
  pick("Tue", "checkbox");
  pick("No");
  press("Submit");
  expect((await settled).resolution.data.answers[0].outcome.data.value).toEqual({
    street: "1 High St ",
    zip: "100-0001",
    floor: 0,
    from: "2030-01-15",
    kind: "Office",
    days: ["Tue"],
    lift: false,
  });
  await untilStatuses("submitted");
  expect(cards()[0]).toHaveTextContent("From: January 15, 2030 Kind: Office Days: Tue Lift: No");
});

test("a blank field is left out, null or empty, as its schema has it", async () => {
  const { sent } = showAddress();
  fill("Street", "1 High St");
  fill("Postcode", "100-0001");
  pick("Home");
  pick("Yes");
  press("Clear");
  press("Submit");
  expect(await sent()).toEqual([
    ["w", { street: "1 High St", zip: "100-0001", from: null, kind: "Home", days: [] }],
  ]);
});

test("each bad field has its own error, and the first takes focus", async () => {
  const { onRespond } = showAddress();
  fill("Street", "1 High St");
  fill("Postcode", "1000001");
  fill("From", "2/30/2030");
  press("Submit");
  await waitFor(() => expect(field("Postcode")).toHaveFocus());
  expect(field("Street")).toBeValid();
  expect(field("Postcode")).toHaveAccessibleDescription(/Like 100-0001/);
  expect(field("From")).toHaveAccessibleDescription(/no such day/);
  expect(screen.getByRole("radiogroup", { name: "Kind" })).toHaveAccessibleDescription(
    "Choose an answer.",
  );
  expect(screen.getAllByText("Like 100-0001")).toHaveLength(1);

  fill("Postcode", "100-0001");
  fill("From", "");
  press("Submit");
  await waitFor(() => expect(screen.getByRole("radio", { name: "Home" })).toHaveFocus());
  expect(onRespond).not.toHaveBeenCalled();
});

test("an optional question can be emptied again, and is then skipped", async () => {
  const { sent } = showAddress({ required: false });
  pick("Home");
  fireEvent.click(within(cards()[0]).getByText("Clear"));
  press("Submit");
  expect(await sent()).toEqual([["w", "(skipped)"]]);
});

const errorLines = () =>
  [...document.querySelectorAll(".sbk-field-error > *")].map((line) => line.textContent);

function submitRange(path, props) {
  const answer = z
    .object({ a: z.number(), b: z.number() })
    .refine(({ a, b }) => a < b, { message: "a must be less", path });
  showForm([customQuestion("w")], { widgets: [define(answer)], ...props });
  fill("a", "2");
  fill("b", "1");
  press((props?.locale ?? en).messages.submit);
  return screen.findByText("a must be less");
}

describe.each([
  ["no path", []],
  ["a field's path", ["b"]],
  ["a path that is no field", ["range"]],
])("a check on the whole object, with %s,", (_, path) => {
  test("shows its message and nothing else, until it is met", async () => {
    await submitRange(path);
    expect(errorLines()).toEqual(["a must be less"]);
    fill("b", "3");
    await waitFor(() => expect(errorLines()).toEqual([]));
  });

  test("has a translated line above it in another language", async () => {
    await submitRange(path, { locale: ja });
    expect(errorLines()).toEqual([ja.messages.invalidAnswer, "a must be less"]);
  });
});

test("a blank field's error is not repeated under the question, even while it is mended", async () => {
  showForm([customQuestion("w")], {
    widgets: [define(z.object({ a: z.string(), b: z.string() }))],
  });
  fill("a", "1");
  press("Submit");
  await waitFor(() => expect(errorLines()).toEqual(["Enter an answer."]));
  fill("b", "2");
  await waitFor(() => expect(document.querySelector("[data-invalid]")).toBeNull());
  expect(document.querySelectorAll(".sbk-field-error")).toHaveLength(1);
});

test.each([
  [z.object({ home: z.object({ city: z.string() }) }), /"w" cannot draw the property "home"/],
  [z.object({ tags: z.array(z.string()) }), /"tags"/],
  [z.object({ either: z.union([z.string(), z.number()]) }), /"either"/],
  [z.string(), /an object with properties/],
])("any other schema throws at definition (%#)", (answer, message) => {
  expect(() => define(answer)).toThrow(message);
});
