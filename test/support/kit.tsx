import { act, fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import { StrictMode } from "react";
import { ApprovalCard, FormRenderer, SubakoKitProvider } from "subako-kit";
import { approvalRequested, createMockSubako, inputRequested } from "subako-kit/mock";
import { expect, vi } from "vitest";

/** A mock with one session, and a way to render under a provider that is wired to it. */
export function world({
  client: clientOptions = {},
  mock: mockOptions = {},
  session: own = {},
} = {}) {
  const mock = createMockSubako(mockOptions);
  const session = mock.createSession(own);
  const requests = [];
  const fetch = (url, init) => {
    requests.push({ url, at: Date.now(), ...init });
    return (clientOptions.fetch ?? mock.fetch)(url, init);
  };
  const client = mock.createClient({ ...clientOptions, fetch });

  const show = (children, props = {}) => {
    const wrap = (inner, more = {}) => (
      <StrictMode>
        <SubakoKitProvider client={client} {...props} {...more}>
          {inner}
        </SubakoKitProvider>
      </StrictMode>
    );
    const view = render(wrap(children));
    return { ...view, rerender: (next, more) => view.rerender(wrap(next, more)) };
  };
  const bodies = () => mock.posted.map(({ body }) => body);
  return { mock, session, client, requests, show, bodies };
}

/** One approval with a callback. `args` is an object, or exact JSON text. */
export function showApproval(args, props = {}) {
  const onDecide = vi.fn();
  const event = approvalRequested({ arguments: args });
  return {
    onDecide,
    event,
    ...render(<ApprovalCard event={event} onDecide={onDecide} {...props} />),
  };
}

/** One form with a callback. `sent()` is what it sent, as a value or an outcome's type by id. */
export function showForm(questions, props = {}) {
  const onRespond = vi.fn();
  const event = inputRequested({ questions });
  const view = render(<FormRenderer event={event} onRespond={onRespond} {...props} />, {
    wrapper: StrictMode,
  });
  const sent = async () => {
    await waitFor(() => expect(onRespond).toHaveBeenCalledOnce());
    return onRespond.mock.calls[0][0].data.answers.map(({ question_id, outcome }) => [
      question_id,
      outcome.type === "answered" ? outcome.data.value : `(${outcome.type})`,
    ]);
  };
  return { onRespond, event, sent, ...view };
}

export const cards = () => [...document.querySelectorAll("[data-call-id]")];
export const statuses = () => cards().map((card) => card.dataset.status);
export const untilStatuses = (...expected) => waitFor(() => expect(statuses()).toEqual(expected));
export const button = (name, scope = document.body) => within(scope).getByRole("button", { name });
export const press = (name, scope = document.body) => fireEvent.click(button(name, scope));
export const pick = (name, role = "radio") => fireEvent.click(screen.getByRole(role, { name }));
export const field = (name) => screen.getByRole("textbox", { name });
export const fill = (name, value) => fireEvent.change(field(name), { target: { value } });
export const liveText = () => document.querySelector("[aria-live]")?.textContent;

/** The arguments on screen, as [key, value] pairs of text. */
export const rows = () =>
  [...document.querySelectorAll("li")].map((row) =>
    [...row.children].map((cell) => cell.textContent),
  );

/** Moves fake timers on, and lets React and the mock catch up. */
export const pass = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms));

/** Lets every promise that is ready run, so that a test can say that nothing was sent. */
export const settleDown = () => act(() => new Promise((resolve) => setTimeout(resolve, 30)));

export const expectErrorLogs = () => vi.spyOn(console, "error").mockImplementation(() => {});
