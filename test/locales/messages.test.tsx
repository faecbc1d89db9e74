import { ApprovalCard, RequestHistory, RequestInbox, RequestsPopover } from "subako-kit";
import { ja } from "subako-kit/locales/ja";
import {
  approvalRequested,
  confirmQuestion,
  customQuestion,
  selectQuestion,
} from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import { fill, pick, press } from "../support/actions.js";
import { cards, statuses } from "../support/queries.js";
import { noop } from "../support/render-card.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

describe("in Japanese", () => {
  const NAMES = /Agent|Tool|Run|JSON|MB|U\+[\dA-F]+/g;
  const englishIn = (text) => text.replaceAll(NAMES, "").match(/[a-z]{2,}/gi) ?? [];

  test("no English shows or is spoken, in any state, and lang is set", async () => {
    vi.useFakeTimers();
    const { mock, session, show } = setup({ client: { maxRetries: 0 } });
    const call = {
      server: "請求",
      tool: "返金",
      arguments: { 品: [1, { 名: "箱\u200B" }], 長: "あ".repeat(9000) },
    };
    const options = Array.from({ length: 50 }, (_, at) => `${at}番`);
    const questions = [
      selectQuestion({ prompt: "日", options, allow_other: true }),
      confirmQuestion({ prompt: "箱", required: false }),
      customQuestion("map", { prompt: "図" }),
    ];
    session.requestApproval({ ...call, call_id: "a", result: { text: "失敗", is_error: true } });
    session.requestInput({ questions });
    session.append({ type: "input_requested", call_id: "bad" });
    session.append({ type: "approval_requested", call_id: "worse" });
    const sessionId = session.id;
    show(
      <>
        <RequestInbox sessions={[{ id: sessionId, label: "注文" }]} />
        <RequestHistory sessionId={sessionId} />
        <RequestsPopover sessionId={sessionId} />
      </>,
      { locale: ja, onError: noop },
    );
    const found = [];
    const step = async (action, ms = 200) => {
      action();
      await advanceTimers();
      await advanceTimers(ms);
      const named = [...document.querySelectorAll("[aria-label], [placeholder], [title]")];
      const attributes = named.flatMap((element) =>
        ["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name)),
      );
      found.push(...englishIn([document.body.textContent, ...attributes].join(" ")));
    };

    await step(noop);
    await step(() => press("送信"));
    await step(() => pick("はい"));
    await step(() => press("回答しない", cards()[1]));
    await step(() => fill("理由", "あとで"));
    const online = mock.failAlways({ type: "offline" });
    await step(() => press("承認", cards()[0]), 5000);
    online();
    await step(() => press("承認", cards()[0]));
    await step(() => session.endRun(), 25_000);
    await step(() => document.querySelectorAll("summary").forEach((summary) => summary.click()));
    expect(statuses()).toEqual(["allowed", "voided", "voided", "voided", "voided", "allowed"]);
    expect(found).toEqual([]);
    expect(cards().map(({ lang }) => lang)).toEqual(Array(6).fill("ja"));
  });
});

test("messages overrides any string, on the provider and on a card", () => {
  setup().show(
    <ApprovalCard event={approvalRequested()} onDecide={noop} messages={{ deny: "No" }} />,
    { messages: { allow: "Yes", deny: "Nope" } },
  );
  expect(cards()[0].querySelector(".sbk-actions").textContent).toBe("NoYes");
});

test("English stands in for the messages that an app's locale lacks", () => {
  const locale = { lang: "nl", messages: { allow: "Toestaan", deny: undefined } };
  setup().show(<ApprovalCard event={approvalRequested()} onDecide={noop} />, { locale });
  expect(cards()[0].querySelector(".sbk-actions").textContent).toBe("DenyToestaan");
  expect(cards()[0].lang).toBe("nl");
});
