import { act, fireEvent, screen } from "@testing-library/react";
import { RequestsPopover } from "subako-kit";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { button, field, liveText } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers, advanceTimersAndNotify } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

describe("RequestsPopover", () => {
  test("counts and announces without opening, and closing it loses no draft", async () => {
    const { session, show } = setup();
    show(<RequestsPopover sessionId={session.id} />);
    await advanceTimers();
    expect(button("Requests 0 waiting")).toBeVisible();
    session.requestInput();
    await advanceTimers();
    await advanceTimers(200);
    expect([screen.queryByRole("dialog"), liveText()]).toEqual([
      null,
      "The agent is waiting for your answers.",
    ]);

    press("Requests 1 waiting");
    await advanceTimers();
    expect(screen.getByRole("dialog")).toHaveFocus();
    fill("Your name", "Kept");
    act(() => field("Your name").focus());
    fireEvent.keyDown(field("Your name"), { key: "Escape", keyCode: 229 });
    fireEvent.keyDown(field("Your name"), { key: "Escape" });
    expect(screen.queryByRole("dialog")).toBeNull();
    press("Requests 1 waiting");
    await advanceTimers();
    expect(field("Your name")).toHaveValue("Kept");
  });

  test("does not claim that nothing waits when it cannot tell", async () => {
    const { mock, session, show } = setup();
    session.requestApproval();
    session.skipRows(300);
    session.say("Waiting.");
    mock.failAlways({ type: "latency", ms: 100 });
    show(<RequestsPopover sessionId={session.id} />);
    await advanceTimersAndNotify(100);
    expect(button("Requests")).toBeVisible();
    show(<RequestsPopover sessionId="gone" />);
    await advanceTimersAndNotify(100);
    expect(button("Requests Requests cannot be loaded.")).toBeVisible();
  });
});
