import { ApprovalCard, dateTimeView, moneyView, parseEvent, secretView } from "subako-kit";
import { approvalResolved, toolResult } from "subako-kit/mock";
import { listOf } from "../shapes.js";
import { find, press, showJson, unfold } from "./controls.js";
import { main, render, until } from "./timing.js";

const eventText = (args) =>
  JSON.stringify({
    type: "approval_requested",
    call_id: "c",
    server: "s",
    tool: "t",
    arguments: args,
  });
const toolsWith = (fields) => [{ server: "s", tool: "t", fields }];
const card = (text, fields) => (
  <ApprovalCard event={parseEvent(text)} onDecide={() => {}} tools={toolsWith(fields)} />
);

/** Times a card's first drawing. */
function drawing(args, shows, fields) {
  const text = eventText(args);
  return { work: () => render(card(text, fields)), shows };
}

/** Times something that is done to a card once it is drawn. */
function using(args, shows, work, fields) {
  render(card(eventText(args), fields));
  return { work, shows };
}

const objectOf = (size, value) => Object.fromEntries(listOf(size, (at) => [`k${at}`, value(at)]));
const orders = (size) =>
  listOf(size, (at) => ({ price: 1250 + at, due: 1.9e9 + at, key: `sk_live_${at}_x` }));
const lines = (size, line) => listOf(size, line).join("\n");
const SECRETS = { "orders.*.key": { view: secretView() } };
const VIEWS = {
  "orders.*.price": { label: "Price", view: moneyView({ currency: { path: "in" }, scale: 2 }) },
  "orders.*.due": { view: dateTimeView({ unit: "seconds" }) },
};

/** Opens the receipt of a call whose result repeats each of its secrets. */
function maskedReceipt(size) {
  const receipt = {
    event: parseEvent(eventText({ orders: orders(size) })),
    settledBy: approvalResolved({ call_id: "c", decision: "allow" }),
    result: toolResult({ call_id: "c", text: lines(size, (at) => `Used sk_live_${at}_x.`) }),
  };
  render(<ApprovalCard {...receipt} tools={toolsWith(SECRETS)} />);
  const work = () => {
    main.querySelector("summary").click();
    return until(() => main.querySelector(".sbk-details"));
  };
  return { work, shows: "Used ••••••••." };
}

export const CALL_FEATURES = {
  "labels, fields": [
    100,
    (size) =>
      drawing(
        objectOf(size, String),
        "Label 1",
        objectOf(size, (at) => ({ label: `Label ${at}` })),
      ),
  ],
  "views, rows": [2000, (size) => drawing({ in: "EUR", orders: orders(size) }, "€12.51", VIEWS)],
  "unfolding views, rows": [
    2000,
    (size) =>
      using({ in: "EUR", orders: orders(size) }, "€12.70", () => unfold("Show more"), VIEWS),
  ],
  "secrets, rows": [2000, (size) => drawing({ orders: orders(size) }, "Reveal", SECRETS)],
  "secrets masked in a result": [1000, maskedReceipt],
  "an object diff, fields": [
    2000,
    (size) => {
      const after = objectOf(size, (at) => (at % 100 === 50 ? "changed" : at));
      return drawing({ before: objectOf(size, Number), after }, "changed");
    },
  ],
  "a text diff, lines": [
    2000,
    (size) => {
      const new_text = lines(size, (at) => (at % 100 === 50 ? "changed" : `line ${at}`));
      return drawing({ old_text: lines(size, (at) => `line ${at}`), new_text }, "+changed");
    },
  ],
  "too many edits to diff, lines": [
    2000,
    (size) => {
      const old_text = lines(size, (at) => `line ${at}`);
      return drawing({ old_text, new_text: lines(size, (at) => `line ${size - at}`) }, "line 1");
    },
  ],
  "JSON in one string, rows": [
    2000,
    (size) => drawing({ body: JSON.stringify(orders(size)) }, "a string of JSON"),
  ],
  "JSON in many strings": [
    2000,
    (size) =>
      drawing({ bodies: orders(size).map((order) => JSON.stringify(order)) }, "a string of JSON"),
  ],
  "the JSON view, rows": [2000, (size) => using({ orders: orders(size) }, '"price"', showJson)],
  "the JSON view, levels": [
    19,
    (size) => {
      const args = listOf(size, Number).reduce((inner) => ({ a: inner }), listOf(300, Number));
      return using(args, "Show less", async () => {
        await showJson();
        await unfold("Skip to the end");
      });
    },
  ],
  "JSON in 5,000 strings, levels": [
    19,
    (size) => {
      const strings = listOf(5000, (at) => `[${at}]`);
      return drawing(
        listOf(size, Number).reduce((inner) => ({ a: inner }), strings),
        "5,000",
      );
    },
  ],
  "a diff of repeated lines": [
    10_000,
    (size) => {
      const new_text = lines(size, (at) => (at % (size / 200) === 9 ? "1" : "0"));
      const old_text = lines(size, (at) => (at % (size / 200) === 29 ? "1" : "0"));
      return drawing({ old_text, new_text }, "old_text");
    },
  ],
  "a diff of one line, words": [
    20_000,
    (size) => {
      const old_text = listOf(size, (at) => `w${at}`).join(" ");
      return drawing({ old_text, new_text: old_text.replace("w999 ", "changed ") }, "changed");
    },
  ],
  "Find, rows": [
    2000,
    (size) =>
      using({ orders: orders(size) }, "1 of 1", async () => {
        await press("Find");
        await find(`_${size - 1}_`);
      }),
  ],
  "a look-alike at the end, lines": [
    2000,
    (size) => drawing({ body: `${lines(size, (at) => `Заказ ${at} paid`)} pаypal` }, "look-alike"),
  ],
  "right-to-left text, lines": [
    2000,
    (size) => drawing({ body: lines(size, (at) => `הזמנה ${at} של dana@example.com`) }, "הזמנה"),
  ],
  "invisible characters": [
    20_000,
    (size) => drawing({ body: "a\u200B\u202E".repeat(size / 2) }, "U+202E"),
  ],
  "blank lines": [20_000, (size) => drawing({ body: `start${"\n".repeat(size)}end` }, "end")],
};
