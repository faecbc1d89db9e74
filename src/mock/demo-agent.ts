import type { Outcome } from "../protocol/bodies.js";
import type { AgentRun, MockAgent } from "./agent.js";
import { confirmQuestion, customQuestion, selectQuestion, textQuestion } from "./builders.js";

const REFUND = `{"order_id":9007199254740993,"amount":128.50,"currency":"USD","notify":true,"note":"Hello,\\n\\nWe have refunded your tickets in full.","tickets":["T-1042","T-1043"]}`;

function answerText(outcome: Outcome | undefined): string | undefined {
  const value = outcome?.type === "answered" ? outcome.data.value : undefined;
  return Array.isArray(value) ? value.join(", ") : typeof value === "string" ? value : undefined;
}

async function refund({ say, askApproval }: AgentRun): Promise<void> {
  say("I’m sorry that your show was cancelled. I can refund both tickets, if you approve.");
  const { decision, deny_message } = await askApproval({
    server: "fn:billing",
    tool: "issue_refund",
    arguments: REFUND,
    result: { text: "Refund re_2210 was sent to the card ending in 4242." },
  });
  if (decision === "allow") say("Done. $128.50 is on its way back to your card.");
  else
    say(
      `I have not refunded anything.${deny_message ? ` The reason given: “${deny_message}”` : ""}`,
    );
}

async function rebook({ say, askInput }: AgentRun): Promise<void> {
  say("There are two more performances this week. Shall I book you in?");
  const { resolution } = await askInput({
    questions: [
      selectQuestion({
        id: "day",
        prompt: "Which evening works for you?",
        allow_other: true,
        options: [
          { label: "Tuesday", description: "19:00, with a talk by the cast" },
          { label: "Wednesday", description: "20:00" },
        ],
      }),
      customQuestion("seat_picker", {
        id: "seats",
        prompt: "Pick your seats",
        props: { venue: "Main hall" },
      }),
      textQuestion({ id: "name", prompt: "Name for the booking" }),
      confirmQuestion({ id: "reminder", prompt: "Send a reminder?", required: false }),
    ],
  });
  if (resolution.type === "expired") return say("I heard nothing back, so I have not booked.");
  if (resolution.type === "declined")
    return say("No problem. Write to me if you change your mind.");

  const outcomes = new Map(
    resolution.data.answers.map((answer) => [answer.question_id, answer.outcome]),
  );
  const [day, seats, name] = ["day", "seats", "name"].map((id) => answerText(outcomes.get(id)));
  const reminder = outcomes.get("reminder");
  say(
    `Booked for ${name ?? "you"}: ${day ?? "Tuesday"}, ${seats ? `seats ${seats}` : "best seats available"}.`,
  );
  if (reminder?.type === "answered" && reminder.data.value === true)
    say("I will remind you the day before.");
}

/**
 * A sample `MockAgent` for a box office. It asks to refund an order, and then for a new booking.
 */
export const demoAgent: MockAgent = async (run) => {
  await refund(run);
  await rebook(run);
};
