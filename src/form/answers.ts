import { createFormControl, type FieldErrors, type ResolverResult } from "react-hook-form";
import type { Entry } from "../drafts/format.js";
import { editDraft, type DraftCell } from "../drafts/store.js";
import { tryParse } from "../protocol/error.js";
import { isObject } from "../protocol/events.js";
import type { Outcome } from "../protocol/bodies.js";
import type { Verdict } from "./verdict.js";

/**
 * Fields are named by position, because a model writes the ids. Each holds its entry as JSON text,
 * which is what will be sent, and which react-hook-form's copying cannot reshape.
 */
export type Values = Record<`q${number}`, string>;

/** Every question's outcome, as JSON text for the same reason. */
type Judged = { outcomes: string };

export function entryIn(text: string | undefined): Entry {
  const entry = tryParse(text ?? "{}");
  return isObject(entry) ? entry : {};
}

/** The state of one form's questions: react-hook-form, kept in step with the draft. */
export function createAnswers(
  count: number,
  draft: DraftCell,
  judge: (index: number, entry: Entry) => Promise<Verdict>,
  startFromDraft: boolean,
) {
  const names = Array.from({ length: count }, (_, index) => `q${index}` as const);
  const drafted = (index: number) => JSON.stringify(draft.get()?.entries?.[index] ?? {});

  const form = createFormControl<Values, unknown, Judged>({
    defaultValues: Object.fromEntries(
      names.map((name, index) => [name, startFromDraft ? drafted(index) : "{}"]),
    ),
    resolver: async (values): Promise<ResolverResult<Values, Judged>> => {
      const errors: FieldErrors<Values> = {};
      const outcomes: Outcome[] = [];
      for (const [index, name] of names.entries()) {
        const verdict = await judge(index, entryIn(values[name]));
        if ("objection" in verdict) errors[name] = verdict.objection;
        else outcomes.push(verdict.outcome);
      }
      if (outcomes.length < count) return { values: {}, errors };
      return { values: { outcomes: JSON.stringify(outcomes) }, errors: {} };
    },
  });

  /** Takes in what the draft has gained elsewhere: from storage, or from another copy of the card. */
  const readDraft = () => {
    for (const [index, name] of names.entries()) {
      if (form.getValues(name) !== drafted(index)) form.setValue(name, drafted(index));
    }
  };

  return {
    control: form.control,
    /** Keeps the form and the draft the same, until the returned function is called. */
    connect(): () => void {
      const stopWriting = form.subscribe({
        formState: { values: true },
        callback: ({ type, values }) => {
          if (type !== "change") return;
          editDraft(draft, { entries: names.map((name) => entryIn(values[name])) });
        },
      });
      const stopReading = draft.subscribe(readDraft);
      readDraft();
      return () => {
        stopWriting();
        stopReading();
      };
    },
    clearError: (index: number) => form.clearErrors(`q${index}`),
    /** Hands over every question's outcome, or else shows the errors and focuses the first. */
    submit(send: (outcomes: Outcome[]) => void): Promise<void> {
      const shown = () => names.map((name) => form.getValues(name)).join();
      const atPress = shown();
      return form.handleSubmit(({ outcomes }) => {
        // A schema may take its time. If the person has changed an answer since, they press again.
        if (shown() === atPress) send(JSON.parse(outcomes));
      })();
    },
  };
}

export type Answers = ReturnType<typeof createAnswers>;
