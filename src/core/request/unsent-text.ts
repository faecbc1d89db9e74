import { isBlank } from "../../protocol/bodies.js";
import { canonical } from "../../protocol/identity.js";
import { outcomesIn, reasonIn } from "../../protocol/recorded-answers.js";
import type { SubakoRequest } from "../../protocol/requests.js";
import type { Draft } from "../drafts/format.js";

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return isBlank(value) ? [] : [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** The text in a draft that its request ended without. */
export function unsentText({ event, settledBy }: SubakoRequest, draft: Draft): string {
  const questions = event.type === "input_requested" ? event.request.questions : [];
  const recorded = outcomesIn(settledBy);

  const answers = questions.map(({ id }, index) => {
    const { value, input } = draft.entries?.[index] ?? {};
    const outcome = recorded.get(id);
    const wasSent =
      outcome?.type === "answered" && canonical(outcome.data.value) === canonical(value);
    return wasSent ? "" : stringsIn(input ?? value).join(", ");
  });
  const reason = draft.reason === reasonIn(settledBy) ? "" : draft.reason;
  return stringsIn([answers, reason]).join("\n\n");
}
