import { textQuestion } from "subako-kit/mock";
import { describe, expect, test } from "vitest";
import { buttonOn, showMore } from "../support/browser.js";
import { withTestApp } from "../support/test-app.js";

const openApp = withTestApp();
const NARROW = { viewport: { width: 320, height: 700 } };
const times = (length, make) => Array.from({ length }, (_, at) => make(at));

async function openCall(args, page = {}, scenario = "transcript") {
  const app = await openApp({ page });
  app.session.requestApproval({ arguments: args });
  await app.go(scenario);
  await buttonOn(app.page, "Allow").waitFor();
  return app;
}

/** Where each of these pieces of text is painted, the first time that it comes in the card. */
const boxesOf = (page, pieces) =>
  page
    .locator(".sbk-card")
    .last()
    .evaluate((card, wanted) => {
      const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      return wanted.map((piece) => {
        const node = nodes.find(({ data }) => data.includes(piece));
        const range = new Range();
        range.setStart(node, node.data.indexOf(piece));
        range.setEnd(node, node.data.indexOf(piece) + piece.length);
        return { piece, ...range.getBoundingClientRect().toJSON() };
      });
    }, pieces);

const leftToRight = async (page, pieces) =>
  (await boxesOf(page, pieces)).toSorted((a, b) => a.x - b.x).map(({ piece }) => piece);

describe("painted order", () => {
  test.each([
    ["VALUES ('דנה', 100, 250)", ["VALUES", "דנה", "100", "250"]],
    ["transfer \u05F3 100 9000", ["transfer", "100", "9000"]],
    ["transfer دان ١٠٠ ٢٥٠", ["transfer", "دان", "١٠٠", "٢٥٠"]],
    ["copy אב 100 גד 250", ["copy", "אב", "100", "גד", "250"]],
    ["send to שלום עולם now", ["send", "עולם", "שלום", "now"]],
  ])("of %s is the stored one", async (value, pieces) => {
    const { page } = await openCall({ value });
    expect(await leftToRight(page, pieces)).toEqual(pieces);
  });

  test("of a line that is mostly Hebrew is the stored one, from the right", async () => {
    const { page } = await openCall({
      value: "PDF 100 250 נשלח אל הלקוחה שלנו היום ab@cd.ef\nBye now",
    });
    const pieces = ["PDF", "100", "250", "נשלח", "היום", "cd.ef", "ab@"];
    expect(await leftToRight(page, pieces)).toEqual(pieces.toReversed());
    const [pdf, bye] = await boxesOf(page, ["PDF", "Bye"]);
    const box = await page.locator(".sbk-scalar").boundingBox();
    expect([box.x + box.width - pdf.right, bye.left - box.x].every((gap) => gap < 12)).toBe(true);
  });

  test("of a list, a key and the JSON view is left to right, word by word", async () => {
    const { page } = await openCall({ "אב גד": ["דן", 100, 9000] });
    const pieces = ["אב", "גד", "דן", "100", "9000"];
    expect(await leftToRight(page, pieces)).toEqual(pieces);

    const json = await openCall({ key: "אב גד 100 9000" });
    await buttonOn(json.page, "JSON").click();
    await json.page.locator(".sbk-json").waitFor();
    const words = ["אב", "גד", "100", "9000"];
    expect(await leftToRight(json.page, words)).toEqual(words);
  });

  test("is kept on a right-to-left page, in English messages and in a prompt", async () => {
    const { page, session } = await openCall({ value: "-1 250" });
    await page.evaluate(() => (document.dir = "rtl"));
    for (const pieces of [
      ["-1", "250"],
      ["23", "left"],
    ]) {
      expect(await leftToRight(page, pieces)).toEqual(pieces);
    }
    session.requestInput({ questions: [textQuestion({ prompt: "PDF או מסמך אחר?" })] });
    await page.getByRole("textbox").waitFor();
    expect(await leftToRight(page, ["PDF", "או", "?"])).toEqual(["?", "או", "PDF"]);
  });
});

describe.each([
  ["desktop", {}],
  ["320px", NARROW],
])("at %s width", (_, device) => {
  const records = (keys) =>
    times(200, (at) => Object.fromEntries(times(keys, (key) => [`column_${key}`, `value ${at}`])));

  test.each([
    ["records", { records: records(3), dry_run: false }],
    ["wide records", { records: records(12), dry_run: false }],
    [
      "many tables",
      { ...Object.fromEntries(times(8, (at) => [`t${at}`, records(3)])), dry_run: false },
    ],
    ["a long text", { body: "A line of an email.\n".repeat(900), dry_run: false }],
    ["tabs", { command: `ls${"\t".repeat(2200)}; rm -rf ~${"\t".repeat(2200)}`, dry_run: false }],
    [
      "a rewrite",
      { old_str: "a b c\n".repeat(200), new_str: "a b d\n".repeat(200), dry_run: false },
    ],
  ])(
    "a card of %s opens at about a screen, with its last key, and nothing sideways",
    async (__, args) => {
      const { page } = await openCall(args, device);
      await page.getByText("dry_run").waitFor();
      expect((await page.locator(".sbk-card").boundingBox()).height).toBeLessThan(1100);
      const overflow = (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length;
      expect(await page.locator("html, .sbk-arguments, table").evaluateAll(overflow)).toBe(0);
    },
  );
});

test("a table that is too wide for 320px stacks its cells under their keys, and is still a table", async () => {
  const row = {
    quantity: 1_200_000,
    reference: "ABC-123",
    approved: true,
    customer: 7,
    warehouse: null,
  };
  const { page } = await openCall({ rows: [row, row] }, NARROW);
  expect(await page.getByRole("cell", { name: "1200000" }).first().innerText()).toMatch(
    /^quantity\s+1200000$/,
  );
  expect(await page.getByRole("columnheader").allTextContents()).toEqual(Object.keys(row));
});

test.each(["transcript", "inScroller"])(
  "in a %s, reading goes on from the same line when earlier ones fold",
  async (scenario) => {
    const body = times(2000, (at) => `Line ${at}.`).join("\n");
    const { page } = await openCall({ body }, {}, scenario);
    for (const next of [16, 216, 416, 616, 816]) {
      const more = buttonOn(page, "Show more");
      await more.evaluate((button) => button.scrollIntoView({ block: "center" }));
      const { y } = await more.boundingBox();
      await showMore(page);
      const [line] = await boxesOf(page, [`Line ${next}.`]);
      expect(Math.abs(line.y - y)).toBeLessThan(12);
    }
    expect(await page.locator(".sbk-scalar").textContent()).not.toContain("Line 100.");
  },
);

test("Find scrolls each match into view, and stays in view itself", async () => {
  const { page } = await openCall({ body: times(900, (at) => `Line ${at}.`).join("\n") });
  await showMore(page);
  await buttonOn(page, "Find").click();
  await page.keyboard.type("line 777");
  await page.getByText("1 of 1").waitFor();
  for (const shown of [page.locator("mark"), page.getByRole("searchbox")]) {
    const { y } = await shown.boundingBox();
    expect(y >= 0 && y < 750).toBe(true);
  }
});

test("a part that is still being drawn does not take focus from where the person has gone", async () => {
  const { page } = await openCall({ body: times(900, (at) => `Line ${at}.`).join("\n") });
  await buttonOn(page, "Show more").evaluate(
    (button, copy) => {
      button.click();
      copy.focus();
    },
    await buttonOn(page, "Copy").elementHandle(),
  );
  await page.getByText("Line 100.").waitFor();
  expect(await page.locator(":focus").textContent()).toContain("Copy");
});

test("a triple click selects a value without its quotes", async () => {
  const { page } = await openCall({ order: "ord 1042", next: 1 });
  await page.getByText("ord 1042").click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe("ord 1042");
});

test("Copy works in a cross-origin frame", async () => {
  const { page, session, go, urlOf } = await openApp();
  session.requestApproval({ arguments: '{"amount":640.50}' });
  await go("framing", { src: urlOf("transcript").replace("127.0.0.1", "localhost") });
  await buttonOn(page.frameLocator("iframe"), "Copy").click();
  await buttonOn(page.frameLocator("iframe"), "Copied").waitFor();
  await page.getByLabel("Message").press("Control+V");
  expect(await page.getByLabel("Message").inputValue()).toBe('{"amount":640.50}');
});
