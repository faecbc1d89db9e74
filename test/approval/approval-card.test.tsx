import { fireEvent } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { describe, expect, test, vi } from "vitest";
import { fill, press } from "../support/actions.js";
import { button, cards, field } from "../support/queries.js";
import { decisions, showApproval } from "../support/render-card.js";
import { advanceTimers } from "../support/timers.js";

describe("keys", () => {
  test("no shortcut allows, and Escape and unmounting send nothing", async () => {
    vi.useFakeTimers({ shouldAdvanceTime: true });
    const { onDecide, unmount } = showApproval({});
    cards()[0].focus();
    await userEvent.keyboard("{Enter}{Control>}{Enter}{/Control}{Meta>}{Enter}{/Meta}ay{Escape}");
    button("Allow").focus();
    await userEvent.keyboard("{Control>}{Enter}{/Control}");
    press("Deny");
    await userEvent.keyboard("No{Enter}{Escape}");
    expect(button("Deny")).toHaveFocus();
    press("Deny");
    expect(field("Reason")).toHaveValue("No\n");
    unmount();
    await advanceTimers(1000);
    expect(onDecide).not.toHaveBeenCalled();
  });

  test.each(["ctrlKey", "metaKey"])("Enter with %s sends a reason", (modifier) => {
    const { onDecide } = showApproval({});
    press("Deny");
    fill("Reason", "No.");
    fireEvent.keyDown(field("Reason"), { key: "Enter", [modifier]: true });
    expect(decisions(onDecide)).toEqual([{ decision: "deny", message: "No." }]);
  });

  test.each([{ isComposing: true }, { keyCode: 229 }])(
    "during an IME conversion (%j) they do nothing",
    (ime) => {
      const { onDecide } = showApproval({});
      press("Deny");
      fill("Reason", "へんきん");
      fireEvent.keyDown(field("Reason"), { key: "Enter", ctrlKey: true, ...ime });
      fireEvent.keyDown(field("Reason"), { key: "Escape", ...ime });
      expect(field("Reason")).toHaveValue("へんきん");
      expect(onDecide).not.toHaveBeenCalled();
    },
  );
});

describe("reasons", () => {
  test("one that was typed does not go with Allow", () => {
    const { onDecide } = showApproval({});
    press("Deny");
    fill("Reason", "Hmm");
    press("Back");
    press("Allow");
    expect(decisions(onDecide)).toStrictEqual([{ decision: "allow" }]);
  });

  test.each([
    [" \n\u3000", { decision: "deny" }],
    ["  No. \n", { decision: "deny", message: "  No. \n" }],
  ])("%j gives %j", (reason, body) => {
    const { onDecide } = showApproval({});
    press("Deny");
    fill("Reason", reason);
    press("Deny request");
    expect(decisions(onDecide)).toStrictEqual([body]);
  });

  test("a suggestion adds to what was typed, and sends nothing", () => {
    const tools = [{ server: "fn:billing", tool: "issue_refund", denyReasons: ["Too much"] }];
    const { onDecide } = showApproval({}, { tools });
    press("Deny");
    fill("Reason", "Sorry.");
    press("Too much");
    expect(field("Reason")).toHaveValue("Sorry.\nToo much");
    expect(onDecide).not.toHaveBeenCalled();
  });
});
