// The mock runs in the page, with a morning's work in it. With Subako, these would be your own sessions.
import {
  createMockSubako,
  customQuestion,
  selectQuestion,
  type MockAgent,
  type MockSession,
} from "subako-kit/mock";

const agent: MockAgent = async ({ say, askApproval }) => {
  say("I’m sorry about that. I can refund the order, once a colleague has approved it.");
  const { decision } = await askApproval({
    arguments: { order_id: "ord_1100", amount_minor: 12_850, currency: "EUR" },
  });
  say(
    decision === "allow"
      ? "Done. €128.50 is on its way back to your card."
      : "I have not refunded anything.",
  );
};

const mock = createMockSubako({ agent });
export const client = mock.createClient({ pollIntervalMs: 1000 });

const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

function refund(session: MockSession, order: number, amount_minor: number, hours: number) {
  const args = { order_id: `ord_${order}`, amount_minor, currency: "EUR", api_key: "example-key" };
  return session.requestApproval({ arguments: args, created_at: hoursAgo(hours) }).event;
}

const POLICY =
  "Returns are free.\nSend the item back within 30 days.\nRefunds take 5 working days.\n";

const WORK: [name: string, ask: (session: MockSession) => unknown][] = [
  ["Damaged sofa", (session) => refund(session, 1042, 64_050, 23.3)],
  [
    "Outage goodwill",
    (session) => {
      const accounts = Array.from({ length: 200 }, (_, at) => ({
        id: 9000 + at,
        email: `user${at}@example.com`,
        credit: at === 137 ? 1000 : 10,
      }));
      const args = { currency: "EUR", accounts, notify: true };
      session.requestApproval({
        server: "mcp:crm",
        tool: "grant_credit",
        arguments: args,
        created_at: hoursAgo(17.5),
      });
    },
  ],
  [
    "Missed delivery",
    (session) =>
      session.requestInput({
        created_at: hoursAgo(12.5),
        questions: [
          customQuestion("date", { prompt: "When should it arrive?" }),
          selectQuestion({
            prompt: "Which carrier?",
            options: ["Standard", "Express"],
            allow_other: true,
          }),
        ],
      }),
  ],
  [
    "Late order",
    (session) => {
      const body =
        "Hello,\n\nYour order is on its way, and should reach you on Friday.\n\nHarbor Support";
      const args = {
        to: "customer@example.com",
        subject: "Your order has shipped",
        send_at: hoursAgo(-3).replace(/\d\d\.\d+Z$/, "00Z"),
        body,
      };
      session.requestApproval({
        server: "mcp:mail",
        tool: "send_email",
        arguments: args,
        created_at: hoursAgo(1.5),
      });
    },
  ],
  [
    "Returns policy",
    (session) => {
      const args = { slug: "returns", current_body: POLICY, body: POLICY.replace("30", "14") };
      session.requestApproval({
        server: "mcp:help",
        tool: "edit_article",
        arguments: args,
        created_at: hoursAgo(0.5),
      });
    },
  ],
  ["Wrong size", (session) => refund(session, 1077, 1800, 0.2)],
];

/** The ticket whose chat is open. Its agent answers, and it has a past. */
export const chat = mock.createSession();
for (let at = 0; at < 45; at++) {
  const { call_id } = refund(chat, 900 + at, 1200 + at * 315, 0);
  chat.resolveApproval(
    call_id,
    at % 6 === 5
      ? { decision: "deny", message: "Outside the return window" }
      : { decision: "allow" },
  );
}
chat.endRun();
export const chatStartsAfter = chat.events.at(-1)?.seq ?? 0;
chat.sendMessage("My order arrived broken. Can I have a refund?");

export const tickets = WORK.map(([name, ask], at) => {
  const session = mock.createSession();
  ask(session);
  return { id: session.id, label: `#${4101 + at} ${name}` };
});
