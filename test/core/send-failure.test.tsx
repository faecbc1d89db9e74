import { screen } from "@testing-library/react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { setupFollowing } from "../support/followed-session.js";
import { statuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

const alert = () => screen.getByRole("alert").textContent;
const setupPolled = (client) =>
  setupFollowing({ client: { maxStreams: 0, pollIntervalMs: 600_000, ...client } });

async function answer(...buttons) {
  for (const name of buttons) press(name);
  await advanceTimers(10_000);
}

describe("a failure names its own cause and the next step", () => {
  test.each([
    [{ status: 429, retryAfter: 60, route: "settle" }, /too many requests.*wait 60 seconds/],
    [{ status: 413, route: "settle" }, /not sent\. It is too long, so shorten it/],
    [{ status: 500, route: "events" }, /not sent\. The server had an error, so try again/],
    [{ status: 500, route: "settle" }, /may have been sent, but the server had an error/],
  ])("%j", async (fault, words) => {
    const { mock } = await setupPolled();
    mock.failAlways({ type: "status", ...fault });
    await answer("Allow");
    expect(alert()).toMatch(words);
    expect(alert()).not.toContain("connection");
  });

  test("a getToken that throws", async () => {
    const getToken = vi.fn().mockRejectedValue(new Error("Signed out"));
    const { session } = await setupPolled({ getToken });
    expect(alert()).toContain("Requests cannot be loaded. You may be signed out.");
    getToken.mockResolvedValueOnce(session.token);
    await answer("Retry");
    session.expireTokens();
    await answer("Allow");
    expect(alert()).toMatch(/not sent\. You may be signed out, so sign in/);
  });
});

describe("a message says which answer it is about", () => {
  test("when Allow has failed and the person turns to Deny", async () => {
    const { mock } = await setupPolled();
    mock.failAlways({ type: "offline" });
    await answer("Allow");
    press("Deny");
    expect(alert()).toMatch(/^You pressed “Allow”\. This was not sent\./);
  });

  test("when a denial fails after an Allow that may have arrived", async () => {
    const { mock } = await setupPolled();
    mock.failAlways({ type: "offline", route: "settle" });
    await answer("Allow");
    mock.failAlways({ type: "offline" });
    await answer("Deny", "Deny request");
    expect(alert()).toMatch(
      /^You pressed “Deny”\. This was not sent\..*earlier “Allow” may still have arrived\.$/,
    );
  });

  test("when an unconfirmed Allow turns out to have arrived after they denied", async () => {
    const { mock } = await setupPolled({ maxRetries: 0 });
    mock.failNext({ type: "lost_reply", route: "settle" });
    await answer("Allow");
    await answer("Deny", "Deny request");
    expect(statuses()).toEqual(["allowed"]);
    expect(alert()).toMatch(
      /^You pressed “Deny”\..*did not apply.*Your earlier “Allow” arrived after all\.$/,
    );
  });

  test("and does not credit them with a colleague's Allow", async () => {
    const { session, event } = await setupPolled();
    session.resolveApproval(event.call_id, { decision: "allow" });
    await answer("Deny", "Deny request");
    expect(alert()).toBe(
      "You pressed “Deny”. Your answer did not apply: this request had already ended.",
    );
  });
});
