import type { Decision, InputResponse, RequestedEvent } from "subako-kit";
import {
  approvalRequested,
  approvalResolved,
  confirmQuestion,
  inputRequested,
  inputResolved,
  selectQuestion,
  textQuestion,
} from "subako-kit/mock";

export function minutesAgo(minutes: number): string {
  return new Date(Date.now() - minutes * 60_000).toISOString();
}

export const refund = approvalRequested({
  created_at: minutesAgo(5),
  arguments: String.raw`{"order_id":9007199254740993,"amount":640.50,"currency":"USD","notify":true,"note":"Hello,\n\nWe have refunded your order in full.","items":["SKU-1042","SKU-2210"]}`,
});

export function email(args: Record<string, unknown> | string, minutes = 5) {
  const created_at = minutesAgo(minutes);
  return approvalRequested({ server: "mcp:mail", tool: "send_email", created_at, arguments: args });
}

export const booking = inputRequested({
  created_at: minutesAgo(5),
  questions: [
    selectQuestion({
      prompt: "Which day works for you?",
      allow_other: true,
      options: [
        { label: "Tue", description: "Two tables left at 19:00" },
        { label: "Wed", description: "Open all evening" },
      ],
    }),
    selectQuestion({
      id: "diet",
      prompt: "Any dietary needs?",
      required: false,
      multiple: true,
      allow_other: true,
      options: ["Vegetarian"],
    }),
    textQuestion({ prompt: "Name for the booking" }),
    confirmQuestion({ required: false }),
  ],
});

const pause = () => new Promise((resolve) => setTimeout(resolve, 300));

/** Stand-ins for an app's own requests to Subako. */
export async function onDecide({ decision, message }: Decision, { call_id }: RequestedEvent) {
  await pause();
  return approvalResolved({ call_id, decision, deny_message: message, created_at: minutesAgo(0) });
}

export async function onRespond(resolution: InputResponse, { call_id }: RequestedEvent) {
  await pause();
  return inputResolved({ call_id, resolution, created_at: minutesAgo(0) });
}
