import { virtual } from "@guidepup/virtual-screen-reader";
import { PendingRequests, secretView } from "subako-kit";
import { beforeEach, describe, expect, test } from "vitest";
import { refundTool } from "../support/render-card.js";
import {
  activate,
  announcements,
  readAlert,
  readPage,
  readTo,
  spokenAfter,
  startScreenReader,
} from "../support/screen-reader.js";
import { setup } from "../support/setup.js";

beforeEach(startScreenReader);

const ALLOW = /^button, Allow,/;
const DENY = /^button, Deny,/;
const tools = refundTool({
  title: "Refund",
  fields: { key: { label: "API key", view: secretView() }, "body.pins.*": { view: secretView() } },
  danger: ({ amount }) => amount > 1000,
});

/** An empty list, to which one approval then comes. `arrival` is what was spoken as it did. */
async function receiveApproval(args = { order: 1042, amount: 25 }) {
  const app = setup({ client: { maxRetries: 0 } });
  const { session, show } = app;
  await spokenAfter(() => show(<PendingRequests sessionId={session.id} />, { tools }));
  const arrival = await spokenAfter(() =>
    session.requestApproval({ call_id: "refund", arguments: args }),
  );
  return { ...app, arrival };
}

describe("an approval that arrives", () => {
  test("is announced once, politely, and does not move the cursor", async () => {
    const { arrival } = await receiveApproval();
    expect(arrival).toEqual(["polite: The agent is waiting for approval to use issue_refund."]);
  });

  test("says nothing more while its time runs down", async () => {
    await receiveApproval();
    expect(await spokenAfter(() => {}, 90)).toEqual([]);
  });

  test("does not interrupt a reason that is being typed", async () => {
    const { session } = await receiveApproval();
    await activate(DENY);
    expect(await spokenAfter(() => session.requestApproval({ tool: "void_invoice" }))).toEqual([
      "polite: The agent is waiting for approval to use void_invoice.",
    ]);
  });
});

describe("reading an approval", () => {
  test("gives the title, the tool and each argument, in order, before the buttons", async () => {
    await receiveApproval();
    const expected = ["Approval needed", "Refund", "issue_refund", "order", "1042", "amount", "25"];
    const phrases = await readTo(DENY);
    expect(phrases.filter((phrase) => expected.includes(phrase))).toEqual(expected);
  });

  test.each([
    [25, ""],
    [5000, "High risk, "],
  ])("the card and both buttons say their call and its risk, once (%d)", async (amount, risk) => {
    await receiveApproval({ amount });
    expect((await readTo(/^group,/)).at(-1)).toBe(
      `group, issue_refund, ${risk}Refund, amount ${amount}`,
    );
    const call = `${risk}Refund, issue_refund, amount ${amount}`;
    expect((await readTo(DENY)).at(-1)).toBe(`button, Deny, ${call}`);
    expect((await readTo(ALLOW)).at(-1)).toBe(`button, Allow, ${call}`);
  });

  test("each Reveal says which secret it is for", async () => {
    await receiveApproval({ key: "hunter2", body: JSON.stringify({ pins: [1234, 5678] }) });
    expect((await readTo(DENY)).filter((phrase) => phrase.startsWith("button, Reveal"))).toEqual([
      "button, Reveal, API key, key",
      "button, Reveal, body, pins, 0",
      "button, Reveal, body, pins, 1",
    ]);
  });

  test("a secret is spoken only while it is revealed", async () => {
    const { arrival } = await receiveApproval({ key: "hunter2" });
    const masked = [...arrival, ...(await readPage())].join("\n");
    expect(masked).toContain("key secret");
    expect(masked).toContain("image, secret");
    expect(masked).not.toMatch(/hunter2|•/);

    await activate(/^button, Reveal/);
    expect(await readPage()).toContain("hunter2");

    await activate(/^button, Hide/);
    const afterwards = [...(await activate(ALLOW)), ...(await readPage())];
    expect(afterwards).toContain("Allowed");
    expect(afterwards.join("\n")).not.toContain("hunter2");
  });

  test("an invisible character is warned of before the arguments, and spoken by its code", async () => {
    await receiveApproval({ to: "ada\u200B@example.com" });
    expect(await readTo("Arguments")).toContain(
      "These arguments hold characters that are normally invisible.",
    );
    expect((await readTo(DENY)).join(" ")).toContain("ada U+200B @example.com");
    expect((await readTo(ALLOW)).at(-1)).toMatch(/normally invisible.*U\+200B/);
  });

  test("a list of like objects is a table, with its size and its headers", async () => {
    const items = [11, 12, 13].map((sku) => ({ sku, price: sku * 10 }));
    await receiveApproval({ items });
    expect(await readTo(/^table/)).toContain("3 rows");
    const phrases = await readTo(/^end of table/);
    expect(phrases.filter((phrase) => /^(columnheader|rowheader|cell),/.test(phrase))).toEqual([
      "columnheader, sku",
      "columnheader, price",
      ...items.flatMap(({ sku, price }, at) => [
        `rowheader, ${at}`,
        `cell, ${sku}`,
        `cell, ${price}`,
      ]),
    ]);
  });
});

describe("deciding", () => {
  test("Allow moves the cursor to the card, and the outcome is announced once", async () => {
    const { bodies } = await receiveApproval();
    const phrases = await activate(ALLOW);
    expect(phrases).toContain("group, issue_refund");
    expect(announcements(phrases)).toEqual(["polite: issue_refund: Allowed."]);
    expect(bodies()).toMatchObject([{ decision: "allow" }]);
  });

  test("Deny leads to the reason, which the receipt reads back", async () => {
    await receiveApproval();
    expect((await activate(DENY)).at(-1)).toBe("textbox, Reason, Optional. The agent reads this.");
    await virtual.type("Too much");
    expect(announcements(await activate(/^button, Deny request/))).toEqual([
      "polite: issue_refund: Denied.",
    ]);
    expect(await readTo("Too much")).toContain("Denied");
  });

  test("Escape leaves the reason, and the cursor returns to Deny", async () => {
    await receiveApproval();
    await activate(DENY);
    expect((await spokenAfter(() => virtual.press("Escape"))).at(-1)).toMatch(DENY);
  });

  test("a send that fails is an alert, with no outcome until a second try works", async () => {
    const { mock } = await receiveApproval();
    const recover = mock.failAlways({ type: "status", status: 429, route: "settle" });
    expect((await activate(ALLOW, 10)).join("\n")).not.toContain("Allowed");
    expect(await readAlert()).toMatch(/^You pressed “Allow”\. This was not sent\./);

    recover();
    expect(announcements(await activate(ALLOW))).toEqual(["polite: issue_refund: Allowed."]);
    expect(await readPage()).not.toContain("alert");
  });
});

describe("a colleague answers first", () => {
  test("the outcome is announced, and the receipt says that it came from elsewhere", async () => {
    const { session } = await receiveApproval();
    const phrases = await spokenAfter(() =>
      session.resolveApproval("refund", { decision: "deny" }),
    );
    expect(phrases).toEqual(["polite: issue_refund: Denied. This was answered elsewhere."]);
    expect(await readPage()).toContain("This was answered elsewhere.");
  });

  test("a person who was typing lands on the card, and an alert keeps their words", async () => {
    const { session } = await receiveApproval();
    await activate(DENY);
    await virtual.type("Too much");
    expect(
      await spokenAfter(() => session.resolveApproval("refund", { decision: "allow" })),
    ).toContain("group, issue_refund");
    expect(await readAlert()).toBe("What you typed was not sent.");
    expect(await readTo("button, Dismiss")).toContain("Too much");
  });

  test("an Allow that comes too late is never spoken as allowed", async () => {
    const { mock, session } = await receiveApproval();
    mock.failAlways({ type: "latency", ms: 3000, route: "settle" });
    await activate(ALLOW);
    const phrases = await spokenAfter(
      () => session.resolveApproval("refund", { decision: "deny" }),
      5,
    );
    expect(announcements(phrases)).toEqual([
      expect.stringMatching(/^polite: issue_refund: Denied\./),
    ]);
    expect(await readAlert()).toContain("You pressed “Allow”. Your answer did not apply");
  });
});
