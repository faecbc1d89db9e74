import { createFormControl, type FieldErrors, type ResolverResult } from "react-hook-form";
import type { Outcome } from "../protocol/bodies.js";
import type { Verdict } from "./verdict.js";

/**
 * Fields are named by position, because a model writes the ids. Each holds its entry as JSON text,
 * which is what will be sent, and which react-hook-form's copying cannot reshape.
 */
type Values = Record<`q${number}`, string>;

/** Every question's outcome, as JSON text for the same reason. */
type Judged = { outcomes: string };

/** Checks a form's entries when it is submitted, and from then on each one as it changes. */
export function startValidation(
  count: number,
  judge: (index: number, entry: string | undefined) => Promise<Verdict>,
  onErrors: () => void,
) {
  const names = Array.from({ length: count }, (_, index) => `q${index}` as const);
  const form = createFormControl<Values, unknown, Judged>({
    resolver: async (values): Promise<ResolverResult<Values, Judged>> => {
      const errors: FieldErrors<Values> = {};
      const outcomes: Outcome[] = [];
      for (const [index, name] of names.entries()) {
        const verdict = await judge(index, values[name]);
        if ("objection" in verdict) errors[name] = verdict.objection;
        else outcomes.push(verdict.outcome);
      }
      if (outcomes.length < count) return { values: {}, errors };
      return { values: { outcomes: JSON.stringify(outcomes) }, errors: {} };
    },
  });
  const fields = names.map((name) => form.register(name));
  form.subscribe({ formState: { errors: true }, callback: onErrors });

  return {
    errorAt: (index: number) => form.getFieldState(`q${index}`).error,
    clearError: (index: number) => form.clearErrors(`q${index}`),
    change(index: number, value: string): void {
      if (form.getValues(`q${index}`) === value) return;
      void fields[index]?.onChange({ target: { name: names[index], value }, type: "change" });
    },
    submit(entries: string[], onValid: (outcomes: Outcome[]) => void, onInvalid: () => void) {
      for (const [index, entry] of entries.entries()) form.setValue(`q${index}`, entry);
      return form.handleSubmit(({ outcomes }) => onValid(JSON.parse(outcomes)), onInvalid)();
    },
  };
}
