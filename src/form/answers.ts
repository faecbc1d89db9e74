import type { Entry } from "../core/drafts/format.js";
import { editDraft, type DraftCell } from "../core/drafts/draft-store.js";
import type { Outcome } from "../protocol/bodies.js";
import { tryParse } from "../protocol/error.js";
import { isObject } from "../protocol/events.js";
import { focusFirst, type Focusers } from "./question-focus.js";
import { startValidation } from "./validation.js";
import type { Verdict } from "./verdict.js";

export const NO_ENTRY = "{}";

export function entryIn(text = NO_ENTRY): Entry {
  const entry = tryParse(text);
  return isObject(entry) ? entry : {};
}

/** One form's questions: their entries, which live in its draft, and what is wrong with them. */
export function createAnswers(
  count: number,
  draft: DraftCell,
  judge: (index: number, entry: Entry) => Promise<Verdict>,
) {
  const indexes = Array.from({ length: count }, (_, index) => index);
  const listeners = new Set<() => void>();
  const focusers: Focusers = new Map();
  // Started by the first Submit: it costs a fifth of a mount, and no receipt ever needs it.
  let validation: ReturnType<typeof startValidation> | undefined;

  /** As JSON text, so that an unchanged entry is equal, and no widget can change one in place. */
  const entryAt = (index: number) => JSON.stringify(draft.get()?.entries?.[index] ?? {});
  const errorAt = (index: number) => validation?.errorAt(index);
  const focusError = () => focusFirst(focusers, indexes.filter(errorAt));

  return {
    entryAt,
    errorAt,
    focusers,
    subscribe: (listener: () => void) => {
      const stopReading = draft.subscribe(listener);
      listeners.add(listener);
      return () => {
        stopReading();
        listeners.delete(listener);
      };
    },
    write(index: number, entry: Entry): void {
      const entries = indexes.map((other) => draft.get()?.entries?.[other] ?? {});
      editDraft(draft, { entries: entries.with(index, entryIn(JSON.stringify(entry))) });
    },
    recheck: (index: number, text: string) => validation?.change(index, text),
    clearError: (index: number) => validation?.clearError(index),
    /** Hands over every question's outcome, or else shows the errors and focuses the first. */
    submit(send: (outcomes: Outcome[]) => void): Promise<void> {
      validation ??= startValidation(
        count,
        (index, text) => judge(index, entryIn(text)),
        () => listeners.forEach((listener) => listener()),
      );
      const atPress = indexes.map(entryAt);
      return validation.submit(
        atPress,
        (outcomes) => {
          // A schema may take its time. If the person has changed an answer since, they press again.
          if (atPress.every((entry, index) => entry === entryAt(index))) send(outcomes);
        },
        () => {
          focusError();
          // And again once the errors are drawn, which may have changed what there is to focus.
          setTimeout(focusError);
        },
      );
    },
  };
}

export type Answers = ReturnType<typeof createAnswers>;
