import { render } from "@testing-library/react";
import { StrictMode, useState } from "react";
import { PendingRequests, SubakoKitProvider } from "subako-kit";
import { createMockSubako } from "subako-kit/mock";
import { beforeEach, expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { setupFollowing } from "../support/followed-session.js";
import { statuses } from "../support/queries.js";
import { advanceTimers } from "../support/timers.js";

beforeEach(() => void vi.useFakeTimers());

test("a client that is made at each render causes no storm, and one error that names the cure", async () => {
  const mock = createMockSubako();
  const session = mock.createSession();
  session.requestApproval();
  mock.failAlways({ type: "latency", ms: 20 });
  const [fetch, onError] = [vi.fn(mock.fetch), vi.fn()];
  function App() {
    const [count, setCount] = useState(0);
    return (
      <SubakoKitProvider
        client={mock.createClient({ fetch })}
        onRequest={() => setCount(count + 1)}
        onError={onError}
      >
        <PendingRequests sessionId={session.id} />
      </SubakoKitProvider>
    );
  }
  const { rerender } = render(<App />, { wrapper: StrictMode });
  for (let step = 0; step < 100; step++) {
    await advanceTimers(100);
    if (step > 50) rerender(<App />);
  }
  expect(statuses()).toEqual(["pending"]);
  expect(fetch.mock.calls.length).toBeLessThan(10);
  expect(onError.mock.calls).toMatchObject([
    [
      { code: "misconfigured", message: expect.stringMatching(/new client at each render.*once/) },
      "",
    ],
  ]);
  press("Allow");
  await advanceTimers(100);
  expect(statuses()).toEqual(["allowed"]);
});

test("a client that changes now and then starts afresh each time, with no error", async () => {
  const onError = vi.fn();
  const { mock, session, rerender } = await setupFollowing({}, { onError });
  for (let change = 0; change < 5; change++) {
    rerender(<PendingRequests sessionId={session.id} />, { client: mock.createClient() });
    expect(statuses()).toEqual([]);
    await advanceTimers(6000);
    expect(statuses()).toEqual(["pending"]);
  }
  expect(onError).not.toHaveBeenCalled();
});

test("a client that changes after a burst of changes starts afresh again", async () => {
  const { mock, session, rerender } = await setupFollowing();
  const change = () =>
    rerender(<PendingRequests sessionId={session.id} />, { client: mock.createClient() });
  for (let count = 0; count < 3; count++) change();
  await advanceTimers(11_000);
  expect(statuses()).toEqual(["pending"]);
  change();
  expect(statuses()).toEqual([]);
});
