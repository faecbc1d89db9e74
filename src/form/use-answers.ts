import { createFormControl, useForm, type FieldErrors, type ResolverResult } from "react-hook-form";
import type { DraftHandle } from "../core/drafts/draft-handle.js";
import { parseEntry, type Draft, type Entry } from "../core/drafts/format.js";
import type { Outcome } from "../protocol/bodies.js";
import { canonical } from "../protocol/identity.js";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";
import { useKeyed } from "../provider/use-keyed.js";
import { useIsHydrated } from "../provider/use-store.js";
import type { Field } from "./fields.js";
import type { ValidationResult } from "./validate.js";

/**
 * Fields are named by position, because a model writes the ids. Each holds its entry as JSON text:
 * that is what will be sent, and neither a widget nor react-hook-form's copying can reshape it.
 */
export type AnswerValues = Record<`q${number}`, string>;

/** The outcomes of the values that passed, as JSON text. */
interface ValidAnswers {
  outcomes: string;
}

export const fieldName = (index: number) => `q${index}` as const;

function valuesOf(draft: Draft | undefined, count: number): AnswerValues {
  const values: AnswerValues = {};
  for (let index = 0; index < count; index++) {
    values[fieldName(index)] = JSON.stringify(draft?.entries?.[index] ?? {});
  }
  return values;
}

/** A form that starts from these values, and saves each change to the draft. */
function createAnswersForm(draft: DraftHandle, defaultValues: AnswerValues, count: number) {
  const form = createFormControl<AnswerValues, unknown, ValidAnswers>({ defaultValues });
  form.subscribe({
    formState: { values: true },
    callback: ({ name, values }) => {
      const saved = valuesOf(draft.getSnapshot(), count);
      const changed = Object.keys(saved).find((each): each is keyof AnswerValues => each === name);
      if (!changed || saved[changed] === values[changed]) return;
      saved[changed] = values[changed] ?? "{}";
      draft.update({ entries: Object.values(saved).map(parseEntry) });
    },
  });
  return form;
}

/** A form's answers in react-hook-form, kept in step with its draft. */
export function useAnswers(
  draft: DraftHandle,
  fields: readonly Field[],
  validate: (field: Field, index: number, entry: Entry) => Promise<ValidationResult>,
) {
  const count = fields.length;
  const isHydrated = useIsHydrated();
  // One for each request, so that the next starts with no errors and has not been submitted.
  const { formControl } = useKeyed([draft], () =>
    createAnswersForm(draft, valuesOf(isHydrated ? draft.getSnapshot() : undefined, count), count),
  );

  async function resolver(live: AnswerValues): Promise<ResolverResult<AnswerValues, ValidAnswers>> {
    // The person may go on typing while a schema takes its time.
    const values = { ...live };
    const errors: FieldErrors<AnswerValues> = {};
    const outcomes: Outcome[] = [];
    for (const [index, field] of fields.entries()) {
      const result = await validate(field, index, parseEntry(values[fieldName(index)] ?? "{}"));
      if ("error" in result) errors[fieldName(index)] = result.error;
      else outcomes.push(result.outcome);
    }
    if (outcomes.length < count) return { values: {}, errors };
    return { values: { outcomes: JSON.stringify(outcomes) }, errors: {} };
  }
  const { control, getValues, setValue, getFieldState, setError, clearErrors, handleSubmit } =
    useForm({
      formControl,
      resolver,
      // It would focus a second time, on a timer, by when a quick person is in another field.
      shouldFocusError: false,
    });

  // The draft also changes from outside: in another copy of the card, or when storage is read.
  useIsomorphicLayoutEffect(() => {
    const pull = () => {
      const saved = valuesOf(draft.getSnapshot(), count);
      for (let index = 0; index < count; index++) {
        const name = fieldName(index);
        const text = saved[name] ?? "{}";
        if (text === getValues(name)) continue;
        setValue(name, text, { shouldValidate: getFieldState(name).invalid });
      }
    };
    pull();
    return draft.subscribe(pull);
  }, [draft, count, getValues, setValue, getFieldState]);

  /** Hands over every question's outcome, or else shows the errors and focuses the first. */
  const submit = (onValid: (outcomes: Outcome[]) => void) => {
    const pressed = canonical(getValues());
    // If an answer has changed since the press, the person is still at work, and presses again.
    const isUnchanged = () => canonical(getValues()) === pressed;
    return handleSubmit(
      ({ outcomes }) => isUnchanged() && onValid(JSON.parse(outcomes)),
      (errors) => {
        const name = fieldName(fields.findIndex((_, index) => errors[fieldName(index)]));
        const error = errors[name];
        if (error && isUnchanged()) setError(name, error, { shouldFocus: true });
      },
    )();
  };

  return { control, submit, clearError: (index: number) => clearErrors(fieldName(index)) };
}
