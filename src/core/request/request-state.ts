import type { Draft } from "../drafts/format.js";
import type { DraftCell } from "../drafts/draft-store.js";
import { isBlank, type Reply } from "../../protocol/bodies.js";
import type { RequestedEvent } from "../../protocol/events.js";
import { canonical } from "../../protocol/identity.js";
import {
  statusAfter,
  type EndingEvent,
  type RequestStatus,
  type SubakoRequest,
} from "../../protocol/requests.js";
import type { Attempt, Failure } from "./submission.js";

/** A card's `data-status`. */
export type CardStatus = RequestStatus | "loading" | "sending" | "sent";

/** Where a request stands for this person: what the log says, and what became of their answer. */
export interface Standing {
  status: CardStatus;
  /** The request is over for good, which `sent` and a passing `closed` are not. */
  ended: boolean;
  /** It ended with this person's own answer, and they have typed nothing since. */
  own?: boolean;
  settledBy?: EndingEvent | undefined;
  failure?: Failure;
  /** Their answer did not apply, or went to a newer asking that came in the same instant. */
  notice?: "overruled" | "misapplied";
}

/** The reason that a denial or a declining gave. */
export function reasonIn(ending: EndingEvent | undefined): string | undefined {
  if (ending?.type === "approval_resolved") {
    return statusAfter(ending) === "denied" ? (ending.deny_message ?? undefined) : undefined;
  }
  if (ending?.type !== "input_resolved" || ending.resolution.type !== "declined") return undefined;
  return ending.resolution.data.message ?? undefined;
}

/** The outcomes that a submission gave, by question id. */
export function outcomesIn(ending: EndingEvent | Reply | undefined) {
  const body = ending && "resolution" in ending ? ending.resolution : ending;
  const answers = body && "type" in body && body.type === "submitted" ? body.data.answers : [];
  return new Map(answers.map(({ question_id, outcome }) => [question_id, outcome]));
}

function statusMeant(reply: Reply): RequestStatus {
  return "type" in reply ? reply.type : reply.decision === "allow" ? "allowed" : "denied";
}

/** Whether the way that a request ended is this person's answer, as far as can be told. */
function records({ status, settledBy: ending }: SubakoRequest, attempt: Attempt): boolean {
  const { reply } = attempt;
  if (status !== statusMeant(reply)) return status === "closed";
  if (!ending) return true;
  if (attempt.phase === "confirmed" && attempt.event.seq === ending.seq) return true;

  if ("decision" in reply) return reasonIn(ending) === reply.message;
  if (reply.type === "declined") return reasonIn(ending) === reply.data.message;
  const recorded = outcomesIn(ending);
  return [...outcomesIn(reply)].every(
    ([id, sent]) => canonical(sent) === canonical(recorded.get(id)),
  );
}

/** The one status machine. Whatever the log has recorded outranks whatever this page has tried. */
export function standingOf(request: SubakoRequest | undefined, attempt?: Attempt): Standing {
  if (!request) return { status: "loading", ended: false };

  if (request.status !== "pending") {
    const { status, settledBy } = request;
    const ending = { status, settledBy, ended: true };
    if (!attempt) return ending;
    // After a failure the card was open again, so there may be more in its draft than was sent.
    if (records(request, attempt)) return { ...ending, own: attempt.phase !== "failed" };
    if (attempt.dismissed) return ending;
    const misapplied = attempt.phase === "confirmed" && status === "superseded";
    return { ...ending, notice: misapplied ? "misapplied" : "overruled" };
  }

  switch (attempt?.phase) {
    case "failed":
      return { status: "pending", ended: false, failure: attempt.failure };
    case "confirmed": {
      const settledBy = attempt.event;
      return standingOf({ ...request, status: statusAfter(settledBy), settledBy }, attempt);
    }
    case "rechecking":
    case "closed":
      return { status: "closed", ended: attempt.phase === "closed" };
    default:
      return { status: attempt?.phase ?? "pending", ended: false };
  }
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return isBlank(value) ? [] : [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** What the person typed that the request ended without. Empty while it can still be sent. */
export function unsentText(event: RequestedEvent, standing: Standing, draft?: Draft): string {
  if (!draft || standing.own || !standing.ended) return "";
  const questions = event.type === "input_requested" ? event.request.questions : [];
  const recorded = outcomesIn(standing.settledBy);

  const answers = questions.map(({ id }, index) => {
    const { value, input } = draft.entries?.[index] ?? {};
    const outcome = recorded.get(id);
    const wasSent =
      outcome?.type === "answered" && canonical(outcome.data.value) === canonical(value);
    return wasSent ? "" : stringsIn(input ?? value).join(", ");
  });
  const reason = draft.reason === reasonIn(standing.settledBy) ? "" : draft.reason;
  return stringsIn([answers, reason]).join("\n\n");
}

/** Once a request has ended its draft goes, all but text that the person may still want to copy. */
export function closeDraft(event: RequestedEvent, standing: Standing, draft: DraftCell): void {
  if (!standing.ended || !draft.get()) return;
  if (unsentText(event, standing, draft.get())) draft.retire();
  else draft.set(undefined);
}
