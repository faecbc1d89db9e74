import { confirmQuestion, selectQuestion, textQuestion } from "subako-kit/mock";

const QUESTIONS = [
  selectQuestion({
    allow_other: true,
    options: [{ label: "Tue", description: "Two left" }, "Wed"],
  }),
  confirmQuestion({ required: false }),
  textQuestion(),
];

/** Requests one approval and one form. */
export function requestBoth(session) {
  session.requestApproval({ arguments: { id: 7, note: "a\nb\u200B", list: [1] } });
  session.requestInput({ questions: QUESTIONS });
}
