import { virtual } from "@guidepup/virtual-screen-reader";
import { RequestHistory, RequestInbox, RequestsPopover, secretView } from "subako-kit";
import { beforeEach, describe, expect, test } from "vitest";
import { refundTool } from "../support/render-card.js";
import {
  activate,
  announcements,
  readPage,
  readTo,
  spokenAfter,
  startScreenReader,
  typeInto,
} from "../support/screen-reader.js";
import { setup } from "../support/setup.js";

beforeEach(startScreenReader);

const ALLOW = /^button, Allow,/;
const SEARCH = /^searchbox/;
const tools = refundTool({ title: "Refund", fields: { key: { view: secretView() } } });
const press = (key) => spokenAfter(() => virtual.press(key));

describe("the popover", () => {
  const TRIGGER = /^button, Requests/;

  async function receiveApproval() {
    const app = setup({ client: { maxRetries: 0 } });
    await spokenAfter(() => app.show(<RequestsPopover sessionId={app.session.id} />));
    return { ...app, arrival: await spokenAfter(() => app.session.requestApproval()) };
  }

  test("announces an arrival while it is closed, and its button gives the count", async () => {
    const { arrival } = await receiveApproval();
    expect(arrival).toEqual(["polite: The agent is waiting for approval to use issue_refund."]);
    expect(await readPage()).toContain(
      "button, Requests 1 waiting, not expanded, has popup dialog",
    );
  });

  test("opens as a named dialog, and does not announce the request again", async () => {
    await receiveApproval();
    const phrases = await activate(TRIGGER);
    expect(phrases.at(-1)).toBe("dialog, Requests");
    expect(announcements(phrases)).toEqual([]);
  });

  test("announces a decision, and Escape returns to the button with its new count", async () => {
    await receiveApproval();
    await activate(TRIGGER);
    expect(announcements(await activate(ALLOW))).toEqual(["polite: issue_refund: Allowed."]);
    expect((await press("Escape")).at(-1)).toMatch(/^button, Requests 0 waiting, not expanded/);
  });

  test("announces a send that fails after it has been closed", async () => {
    const { mock } = await receiveApproval();
    mock.failAlways({ type: "latency", ms: 3000, route: "settle" });
    mock.failAlways({ type: "status", status: 429, route: "settle" });
    await activate(TRIGGER);
    await activate(ALLOW);
    expect(announcements(await spokenAfter(() => virtual.press("Escape"), 10))).toEqual([
      "polite: A request needs your attention.",
    ]);
  });
});

describe("the split inbox", () => {
  const REFUND_ROW = /^button, Refund /;

  /** Returns what is spoken as it loads. */
  function showInbox() {
    const { mock, session, show } = setup();
    session.requestApproval({ arguments: { order: 1042, key: "hunter2" } });
    const other = mock.createSession();
    other.requestInput({ created_at: new Date(Date.now() + 1).toISOString() });
    const sessions = [
      { id: session.id, label: "Billing" },
      { id: other.id, label: "Bookings" },
    ];
    return spokenAfter(() => show(<RequestInbox layout="split" sessions={sessions} />, { tools }));
  }

  test("announces what is waiting in one message", async () => {
    const phrases = await showInbox();
    expect(phrases).toHaveLength(1);
    expect(phrases[0]).toContain("waiting for approval to use issue_refund.");
    expect(phrases[0]).toContain("waiting for your answers.");
  });

  test("a row says its title, its session and its values, but no secret", async () => {
    await showInbox();
    await readTo("list, Requests");
    const phrases = await readTo("end of list, Requests");
    expect(phrases.filter((phrase) => phrase.startsWith("button,"))).toEqual([
      expect.stringMatching(/^button, Refund .* Billing · order 1042, key secret$/),
      expect.stringMatching(/^button, Your name .* Bookings · 1 question$/),
    ]);
    expect(phrases.join("\n")).not.toContain("hunter2");
  });

  test("an arrow key speaks the next row as the current one, and nothing else", async () => {
    await showInbox();
    await activate(REFUND_ROW);
    expect(await press("ArrowDown")).toEqual([
      expect.stringMatching(/^button, Your name .*, current item$/),
    ]);
  });

  test("the next heading leads to the open card, and its row then says the outcome", async () => {
    await showInbox();
    await activate(REFUND_ROW);
    await virtual.perform(virtual.commands.moveToNextHeading);
    expect(await virtual.lastSpokenPhrase()).toBe("heading, Billing, level 3");
    expect(announcements(await activate(ALLOW))).toEqual(["polite: issue_refund: Allowed."]);
    expect((await readTo(REFUND_ROW)).at(-1)).toMatch(/^button, Refund Allowed /);
  });

  test.each([
    ["bookings", "polite: 1–1 of 1"],
    ["hunter2", "polite: No matches"],
  ])("a search for %s announces its result", async (query, result) => {
    await showInbox();
    expect(announcements(await typeInto(SEARCH, query)).at(-1)).toBe(result);
  });
});

describe("the history", () => {
  /** Returns what is spoken as it loads. */
  function showHistory() {
    const { session, show } = setup();
    for (const [order, decision] of [
      ["ord_17", "allow"],
      ["ord_28", "deny"],
    ]) {
      session.requestApproval({ call_id: order, arguments: { order } });
      session.resolveApproval(order, { decision });
    }
    return spokenAfter(() => show(<RequestHistory sessionId={session.id} />, { tools }));
  }

  test("announces no old receipt, and reads the newest first", async () => {
    expect(await showHistory()).toEqual([]);
    const expected = ["Denied", "order ord_28", "Allowed", "order ord_17"];
    expect((await readPage()).filter((phrase) => expected.includes(phrase))).toEqual(expected);
  });

  test("a search announces how many it found and how far it looked, and leaves only those", async () => {
    await showHistory();
    expect(announcements(await typeInto(SEARCH, "ord_17")).at(-1)).toBe(
      "polite: 1 receipt found. Searched the whole session.",
    );
    const phrases = await readPage();
    expect(phrases).toContain("order ord_17");
    expect(phrases).not.toContain("order ord_28");
  });

  test("a search that finds nothing says so", async () => {
    await showHistory();
    expect(announcements(await typeInto(SEARCH, "z")).at(-1)).toMatch(
      /^polite: 0 receipts found\./,
    );
  });
});
