import {
  MutationCache,
  QueryCache,
  QueryClient,
  QueryClientProvider,
  useQueryClient,
} from "@tanstack/react-query";
import { act, fireEvent, render, screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { createRef } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import {
  Approval,
  ApprovalCard,
  en,
  Form,
  FormRenderer,
  PendingRequests,
  RequestCard,
  RequestHistory,
  RequestInbox,
  RequestsPopover,
  SubakoKitProvider,
} from "subako-kit";
import { ja } from "subako-kit/locales/ja";
import {
  approvalRequested,
  approvalResolved,
  confirmQuestion,
  customQuestion,
  inputRequested,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";
import { describe, expect, test, vi } from "vitest";
import {
  cards,
  field,
  fill,
  liveText,
  pass,
  pick,
  press,
  settleDown,
  showApproval,
  statuses,
  untilStatuses,
  world,
} from "./support/kit.js";

const never = () => {};

test("two forms with the same question ids are independent", async () => {
  const event = inputRequested({ questions: [selectQuestion(), textQuestion()] });
  render([1, 2].map((copy) => <FormRenderer key={copy} event={event} onRespond={never} />));
  await userEvent.click(within(cards()[0]).getByText("Tue"));
  await userEvent.click(within(cards()[1]).getByText("Wed"));
  expect(screen.getAllByRole("radio").map(({ checked }) => checked)).toEqual([
    true,
    false,
    false,
    true,
  ]);
  const ids = [...document.querySelectorAll("[id]")].map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test("a widget's plain button does not submit the app's form", async () => {
  const onSubmit = vi.fn((submit) => submit.preventDefault());
  const controls = { text: () => <button>Untyped</button> };
  render(
    <form onSubmit={onSubmit}>
      <FormRenderer event={inputRequested()} controls={controls} onRespond={never} />
    </form>,
  );
  await userEvent.click(screen.getByText("Untyped"));
  expect(onSubmit).not.toHaveBeenCalled();
});

test("the app's QueryClient and the kit's do not notice each other", async () => {
  const noticed = vi.fn();
  const own = new QueryClient({
    defaultOptions: {
      queries: { select: noticed, retry: 5 },
      mutations: { retry: 5, onError: noticed },
    },
    queryCache: new QueryCache({ onError: noticed }),
    mutationCache: new MutationCache({ onError: noticed }),
  });
  const Inside = () => <h1>{String(useQueryClient() === own)}</h1>;
  const { mock, session, client } = world();
  session.requestApproval();
  render(
    <QueryClientProvider client={own}>
      <SubakoKitProvider client={client}>
        <Inside />
        <PendingRequests sessionId={session.id} />
      </SubakoKitProvider>
    </QueryClientProvider>,
  );
  await untilStatuses("pending");
  own.clear();
  mock.failNext({ type: "status", status: 400, route: "settle" });
  press("Allow");
  await screen.findByRole("alert");
  expect(screen.getByRole("heading")).toHaveTextContent("true");
  expect([mock.posted.length, own.getQueryCache().getAll(), noticed.mock.calls]).toEqual([
    1,
    [],
    [],
  ]);
});

test("a server renders every component with no fetch, style attribute or draft, and it hydrates cleanly", async () => {
  const { session, client, requests } = world();
  const { event } = session.requestApproval();
  const form = inputRequested({
    created_at: event.created_at,
    questions: [textQuestion(), selectQuestion()],
  });
  const sessionId = session.id;
  const app = (
    <SubakoKitProvider client={client} userKey="user_1">
      <RequestCard sessionId={sessionId} event={event} />
      <ApprovalCard event={event} onDecide={never} />
      <ApprovalCard
        event={event}
        settledBy={approvalResolved({ ...event, type: "approval_resolved", seq: 99 })}
      />
      <FormRenderer event={form} draftKey="chat" onRespond={never} />
      <RequestHistory sessionId={sessionId} />
      <RequestsPopover sessionId={sessionId} />
      <RequestInbox sessions={[]} />
      <PendingRequests sessionId={sessionId} />
    </SubakoKitProvider>
  );
  const typed = render(
    <FormRenderer event={form} draftKey="chat" userKey="user_1" onRespond={never} />,
  );
  fill("Your name", "A draft");
  typed.unmount();

  const host = document.body.appendChild(document.createElement("div"));
  host.innerHTML = renderToString(app);
  await settleDown();
  expect([requests, host.querySelector("[style]"), statuses()]).toEqual([
    [],
    null,
    ["loading", "pending", "allowed", "pending"],
  ]);
  expect(host.innerHTML).not.toContain("A draft");

  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(host, app, { onRecoverableError }));
  await untilStatuses("pending", "pending", "allowed", "pending", "pending");
  expect(field("Your name")).toHaveValue("A draft");
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
  host.remove();
});

describe("in Japanese", () => {
  const NAMES = /Agent|Tool|Run|JSON|MB|U\+[\dA-F]+/g;
  const englishIn = (text) => text.replaceAll(NAMES, "").match(/[a-z]{2,}/gi) ?? [];

  test("every message is translated", () => {
    const texts = Object.values(ja.messages).map((message) =>
      typeof message === "string" ? message : message(2, 3),
    );
    expect(Object.keys(ja.messages).toSorted()).toEqual(Object.keys(en.messages).toSorted());
    expect(texts.flatMap(englishIn)).toEqual([]);
  });

  test("no English shows or is spoken, in any state, and lang is set", async () => {
    vi.useFakeTimers();
    const { mock, session, show } = world({ client: { maxRetries: 0 } });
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
      { locale: ja, onError: never },
    );
    const found = [];
    const step = async (action, ms = 200) => {
      action();
      await pass();
      await pass(ms);
      const named = [...document.querySelectorAll("[aria-label], [placeholder], [title]")];
      const attributes = named.flatMap((element) =>
        ["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name)),
      );
      found.push(...englishIn([document.body.textContent, ...attributes].join(" ")));
    };

    await step(never);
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
    expect(statuses()).toEqual(["voided", "voided", "voided", "voided", "allowed"]);
    expect(found).toEqual([]);
    expect(cards().map(({ lang }) => lang)).toEqual(Array(5).fill("ja"));
  });
});

test("messages overrides any string, on the provider and on a card", () => {
  world().show(
    <ApprovalCard event={approvalRequested()} onDecide={never} messages={{ deny: "No" }} />,
    { messages: { allow: "Yes", deny: "Nope" } },
  );
  expect(cards()[0].querySelector(".sbk-actions").textContent).toBe("NoYes");
});

test("a browser's page translation breaks nothing, and leaves arguments alone", async () => {
  // It puts a <font> in the place of each text node.
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) => !parentElement.closest("[translate=no], font, textarea"),
    )) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  };
  const { session, show } = world();
  const options = Array.from({ length: 50 }, (_, at) => `Option ${at}`);
  session.requestApproval({ arguments: { body: "words\n".repeat(100) } });
  session.requestInput({
    questions: [selectQuestion({ options, allow_other: true, required: false }), textQuestion()],
  });
  show(<RequestInbox sessions={[{ id: session.id, label: "One" }]} />);
  await untilStatuses("pending", "pending");
  translate();
  expect(cards()[0].querySelector("li font")).toBeNull();

  const click = (text, card) => () => fireEvent.click(within(cards()[card]).getByText(text));
  const steps = [
    ...["Show more", "JSON", "Show less", "Deny", "Back", "Allow"].map((text) => click(text, 0)),
    ...["Submit", "Show more", "Other", "Clear", "Option 40"].map((text) => click(text, 1)),
    () => fireEvent.change(screen.getByRole("searchbox"), { target: { value: "nothing" } }),
    () => fill("Your name", "A"),
    click("Submit", 1),
  ];
  for (const step of steps) {
    step();
    await settleDown();
    translate();
  }
  expect(statuses().at(-1)).toBe("submitted");
  expect(cards().at(-1)).toHaveTextContent("Option 40");
});

test("readOnly shows everything, and sends nothing by any key or hook", async () => {
  const { session, show, bodies } = world();
  session.requestApproval();
  session.requestInput({
    questions: [textQuestion({ required: false }), confirmQuestion({ required: false })],
  });
  show(<PendingRequests sessionId={session.id} />, { readOnly: true });
  await untilStatuses("pending", "pending");
  expect(screen.getAllByRole("button").map((button) => button.textContent)).toEqual([
    "JSON",
    "Copy",
    "The agent has 2 questions",
  ]);
  expect(screen.getByRole("radio", { name: "Yes" })).toBeDisabled();
  await userEvent.type(field("Your name"), "a{Enter}{Control>}{Enter}{/Control}");
  await settleDown();
  expect([field("Your name").value, bodies()]).toEqual(["", []]);
});

test("a receipt that was settled before it was shown is not announced", async () => {
  vi.useFakeTimers();
  showApproval({}, { settledBy: approvalResolved() });
  await pass(1000);
  expect(liveText()).toBeUndefined();
});

describe("every part is one element that takes a ref, a class, props and asChild", () => {
  const approval = {
    event: approvalRequested(),
    askedAgain: "changed",
    tools: [{ server: "fn:billing", tool: "issue_refund", summary: () => "A line" }],
  };
  const form = { event: inputRequested(), askedAgain: "changed" };
  const failing = () => Promise.reject(new Error("Down"));
  const parts = [
    ...Object.keys(Approval).map((name) => [
      "Approval",
      name,
      Approval,
      { ...approval, onDecide: failing },
    ]),
    ...Object.keys(Form).map((name) => ["Form", name, Form, { ...form, onRespond: failing }]),
  ];

  test.each(parts)("%s.%s", async (_, name, kit, props) => {
    const { Root, [name]: Part } = kit;
    const [Open, Confirm] =
      kit === Form ? [Form.Decline, Form.ConfirmDecline] : [Approval.Deny, Approval.ConfirmDeny];
    for (const asChild of [false, true]) {
      const [ref, onMouseMove] = [createRef(), vi.fn()];
      const own = {
        ref,
        onMouseMove,
        asChild,
        className: "mine",
        "data-own": "",
        children: asChild ? <section className="child" /> : undefined,
      };
      const { unmount } = render(
        name === "Root" ? (
          <Root {...props} {...own} />
        ) : (
          <Root {...props} status={name === "Receipt" ? "voided" : undefined}>
            <Part {...own} {...(name === "Question" && { index: 0 })} />
            <Open>Step</Open>
            <Confirm>Step</Confirm>
          </Root>
        ),
      );
      // Some parts show only with the reason open, or after a failure.
      for (let steps = 0; steps < 2 && !ref.current; steps++) await act(async () => press("Step"));
      expect(ref.current).toBe(document.querySelector("[data-own]"));
      expect(ref.current.className).toMatch(asChild ? /^sbk-\S+ mine child$/ : /^sbk-\S+ mine$/);
      expect(ref.current.tagName === "SECTION").toBe(asChild);
      fireEvent.mouseMove(ref.current);
      expect(onMouseMove).toHaveBeenCalledOnce();
      unmount();
    }
  });
});
