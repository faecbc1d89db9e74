import { screen } from "@testing-library/react";
import { dateTimeView, moneyView } from "subako-kit";
import { ja } from "subako-kit/locales/ja";
import { describe, expect, test, vi } from "vitest";
import { press } from "../../support/actions.js";
import { expectErrorLogs } from "../../support/console.js";
import { rows } from "../../support/queries.js";
import { refundTool, showApproval } from "../../support/render-card.js";

function viewOf(view, text, more = "", props = {}) {
  showApproval(`{"a":${text}${more}}`, {
    tools: refundTool({ fields: { a: { view } } }),
    ...props,
  });
  const shown = document.querySelector(".sbk-view")?.textContent ?? "";
  expect(rows()[0]).toEqual(["a", shown + text]);
  return shown.replaceAll(/\s/g, " ");
}

describe("moneyView", () => {
  test.each([
    ["64050", 2, "€640.50"],
    ["5", 2, "€0.05"],
    ["640.505", 0, "€640.505"],
    ["640.505", 2, "€6.40505"],
    ["9007199254740993", 2, "€90,071,992,547,409.93"],
    ["0.1000000000000000055", 0, "€0.1000000000000000055"],
    ['"12.50"', 0, "€12.50"],
    ["-5", 0, "-€5.00"],
    ["1e3", 0, "€1,000.00"],
    ["1e400", 0, ""],
    ["1e-30", 0, ""],
    ['"12,50"', 0, ""],
    ['""', 0, ""],
    ["null", 0, ""],
    ["5", 0.5, ""],
  ])("shows %s at scale %d as %j, beside the real value", (text, scale, shown) => {
    expect(viewOf(moneyView({ currency: "EUR", scale }), text)).toBe(shown);
  });

  test.each([
    [',"currency":"JPY"', "¥64,050"],
    [',"currency":"usd"', "$640.50"],
    [',"currency":"XYZ"', ""],
    [',"currency":"EUR","currency":"JPY"', ""],
    ["", ""],
  ])("with %j beside it shows %j", (more, shown) => {
    const scale = (code) => (code === "JPY" ? 0 : 2);
    expect(viewOf(moneyView({ currency: { key: "currency" }, scale }), "64050", more)).toBe(shown);
  });

  test("keeps the fraction of a currency that usually has none", () => {
    expect(viewOf(moneyView({ currency: "JPY" }), "1200.5", "", { locale: ja })).toBe("￥1,200.5");
  });

  test("applies to each row of a table, with the call's currency", () => {
    const fields = {
      "items.*.price": { label: "Price", view: moneyView({ currency: { path: "currency" } }) },
    };
    showApproval(
      { currency: "GBP", items: [{ price: 1 }, { price: 2.5 }] },
      { tools: refundTool({ fields }) },
    );
    expect(screen.getByRole("columnheader")).toHaveTextContent("Price price");
    expect(screen.getByText("£2.50")).toBeVisible();
  });
});

test.each([
  ["1893456000", "seconds", "Tue, Jan 1, 2030, 9:00 AM GMT+9"],
  ["1893456001.25", "seconds", "Tue, Jan 1, 2030, 9:00:01.250 AM GMT+9"],
  ["1893456000000", "milliseconds", "Tue, Jan 1, 2030, 9:00 AM GMT+9"],
  ["1893456000000", "seconds", ""],
  ["1893456000", undefined, ""],
  ['"2030-01-15T23:30:05-05:00"', undefined, "Wed, Jan 16, 2030, 1:30:05 PM GMT+9"],
  ['"2030-01-15T23:30"', undefined, "Tue, Jan 15, 2030, 11:30 PM"],
  ['"2030-01-15"', undefined, "Tue, Jan 15, 2030"],
  ['"2030-02-30"', undefined, ""],
  ['"2030-01-15T23:30:00.123456Z"', undefined, ""],
  ['"1/2/2030"', undefined, ""],
])("dateTimeView shows %s in %s as %j", (text, unit, shown) => {
  expect(viewOf(dateTimeView({ unit, timeZone: "Asia/Tokyo" }), text)).toBe(shown);
});

test("an app's view gets the exact text, and one that throws gives way to the plain value", () => {
  expectErrorLogs();
  const Own = ({ text, value, getSibling }) => `${text} ${typeof value} ${getSibling("b").text}`;
  const Broken = () => {
    throw new Error("broken");
  };
  const fields = { a: { view: Own }, b: { label: "B", view: Broken } };
  showApproval('{"a":9007199254740993,"b":1.50,"c":true}', { tools: refundTool({ fields }) });
  expect(screen.getByText("9007199254740993 string 1.50")).toBeVisible();
  expect(rows().slice(1)).toEqual([
    ["B", "1.50b"],
    ["c", "true"],
  ]);
});

test("unfolding more of a table renders none of its earlier rows again", () => {
  const view = vi.fn(() => null);
  showApproval(
    { rows: Array.from({ length: 1000 }, (_, id) => ({ id })) },
    { tools: refundTool({ fields: { "rows.*.id": { view } } }) },
  );
  press("Show more");
  press("Show more");
  const drawn = view.mock.calls.map(([{ value }]) => value);
  expect(drawn.length).toBeGreaterThan(200);
  expect(drawn).toEqual([...new Set(drawn)]);
});
