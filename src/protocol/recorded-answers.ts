import type { Outcome, Reply } from "./bodies.js";
import { canonical } from "./identity.js";
import { statusAfter, type EndingEvent, type SubakoRequest } from "./requests.js";

/** The reason that a denial or a declining gave. */
export function reasonIn(ending: EndingEvent | undefined): string | undefined {
  if (ending?.type === "approval_resolved") {
    return statusAfter(ending) === "denied" ? (ending.deny_message ?? undefined) : undefined;
  }
  if (ending?.type !== "input_resolved" || ending.resolution.type !== "declined") return undefined;
  return ending.resolution.data.message ?? undefined;
}

/** The outcomes that a submitted form gave, by question id. */
export function outcomesIn(ending: EndingEvent | Reply | undefined): Map<string, Outcome> {
  const body = ending && "resolution" in ending ? ending.resolution : ending;
  const answers = body && "type" in body && body.type === "submitted" ? body.data.answers : [];
  return new Map(answers.map(({ question_id, outcome }) => [question_id, outcome]));
}

/** The status that a reply gives to its request. */
export function statusOfReply(reply: Reply) {
  return "type" in reply ? reply.type : reply.decision === "allow" ? "allowed" : "denied";
}

/** Whether a request ended with this reply, as far as can be told. */
export function endedWith({ status, settledBy }: SubakoRequest, reply: Reply): boolean {
  if (status !== statusOfReply(reply)) return status === "closed";
  if (!settledBy) return true;
  if ("decision" in reply) return reasonIn(settledBy) === reply.message;
  if (reply.type === "declined") return reasonIn(settledBy) === reply.data.message;
  const recorded = outcomesIn(settledBy);
  return [...outcomesIn(reply)].every(
    ([id, sent]) => canonical(sent) === canonical(recorded.get(id)),
  );
}

/** Whether a form was sent back with no question shown, so that the agent asks another way. */
export function wasNotShown(ending: EndingEvent | undefined): boolean {
  const outcomes = [...outcomesIn(ending).values()];
  return outcomes.length > 0 && outcomes.every(({ type }) => type === "unsupported");
}
