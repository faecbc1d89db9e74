import {
  MutationCache,
  QueryCache,
  QueryClient,
  QueryClientProvider,
  useQueryClient,
} from "@tanstack/react-query";
import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { PendingRequests, RequestHistory, SubakoKitProvider } from "subako-kit";
import { confirmQuestion, textQuestion } from "subako-kit/mock";
import { expect, test, vi } from "vitest";
import { press } from "../support/actions.js";
import { expectErrorLogs } from "../support/console.js";
import { field, untilStatuses } from "../support/queries.js";
import { setup } from "../support/setup.js";
import { advanceTimers } from "../support/timers.js";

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
  const { mock, session, client } = setup();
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

test("readOnly shows everything, and sends nothing by any key or hook", async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  const { session, show, bodies } = setup();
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
  await advanceTimers(1000);
  expect([field("Your name").value, bodies()]).toEqual(["", []]);
});

test("with no provider, the error names the caller and the fix", () => {
  expectErrorLogs();
  expect(() => render(<RequestHistory sessionId="a" />)).toThrow(
    /^RequestHistory needs <SubakoKitProvider client=/,
  );
});
