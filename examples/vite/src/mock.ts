// The mock runs in the page, and its log is kept in the tab, so a reload finds all as it was.
// With Subako, use `createClient({ baseUrl })` and your own session's id in place of this file.
import { clearDrafts, requestsFrom } from "subako-kit";
import { createMockSubako, selectQuestion, textQuestion } from "subako-kit/mock";

const mock = createMockSubako();
export const client = mock.createClient();
export const session = mock.createSession({
  id: "5e551011-0000-4000-8000-000000000001",
  log: sessionStorage.getItem("log") ?? undefined,
});

/** The agent's next step follows from the log, so it too goes on after a reload. */
function playAgent() {
  const [refund, booking] = requestsFrom(session.events);
  if (!refund) {
    session.requestApproval({ arguments: '{"order_id":9007199254740993,"amount":128.50}' });
  } else if (refund.status !== "pending" && !booking) {
    const evening = selectQuestion({
      prompt: "Which evening works for you?",
      options: ["Tuesday", "Wednesday"],
    });
    session.requestInput({
      questions: [evening, textQuestion({ prompt: "Name for the booking" })],
    });
  }
}

mock.subscribe(() => {
  sessionStorage.setItem("log", session.log);
  setTimeout(playAgent);
});
playAgent();

export function startAgain() {
  sessionStorage.removeItem("log");
  clearDrafts();
  location.reload();
}
