import { waitFor } from "@testing-library/react";
import { clearDrafts, FormRenderer } from "subako-kit";
import { describe, expect, test } from "vitest";
import { fill, press } from "../support/actions.js";
import { reload, setupDraft, storedItems } from "../support/drafts.js";
import { cards, field, untilStatuses } from "../support/queries.js";

describe("when another person signs in", () => {
  test("answers in flight stop, and no token, call or draft is left", async () => {
    const { mock, session, list, rerender, requests } = await setupDraft();
    mock.failNext({ type: "latency", ms: 30_000, route: "settle" });
    press("Submit");
    await waitFor(() => expect(requests.at(-1).method).toBe("POST"));
    const before = requests.splice(0);

    rerender(list, { userKey: "user_2" });
    expect(cards()).toEqual([]);
    expect(storedItems()).toEqual({});
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    expect(before.every(({ signal }) => signal.aborted)).toBe(true);
    expect(requests[0].headers.get("Authorization")).not.toBe(
      before[0].headers.get("Authorization"),
    );

    rerender(list, { userKey: "user_1" });
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    expect(session.events.at(-1).type).toBe("input_requested");
  });

  test("after a reload, the first person's drafts go", async () => {
    const { show, list } = await setupDraft();
    reload();
    show(list, { userKey: "user_2" });
    await untilStatuses("pending");
    expect(field("Your name")).toHaveValue("");
    expect(storedItems()).toEqual({});
  });

  test("so they do where the card has the userKey, and not the provider", async () => {
    const { session, event, rerender } = await setupDraft({});
    const card = (userKey) => (
      <FormRenderer sessionId={session.id} event={event} userKey={userKey} />
    );
    rerender(card("user_1"));
    await untilStatuses("pending");
    fill("Your name", "Private");
    expect(Object.keys(storedItems())).toHaveLength(1);
    rerender(card("user_2"));
    expect(storedItems()).toEqual({});
  });

  test("clearDrafts empties storage", async () => {
    await setupDraft();
    expect(Object.keys(storedItems())).toHaveLength(1);
    clearDrafts();
    expect(storedItems()).toEqual({});
  });
});
