import type { Controls, Widget } from "../provider/widget.js";
import type { Field } from "./fields.js";
import { useAnswers } from "./use-answers.js";
import type { Availability } from "./use-fields.js";

/** What `useInputForm` hands to `useQuestion`. It travels on the form's state, outside its type. */
export interface FormInternals {
  formControl: ReturnType<typeof useAnswers>["control"];
  fields: readonly Field[];
  widgets: readonly Widget[];
  controls: Controls;
  disabled: boolean;
  setAvailability: (index: number, availability: Availability) => void;
}

const INTERNALS = Symbol("internals");

export function withInternals<State extends object>(state: State, internals: FormInternals): State {
  return { ...state, [INTERNALS]: internals };
}

export function getInternals(state: object): FormInternals {
  const internals: FormInternals | undefined = Reflect.get(state, INTERNALS);
  if (!internals) throw new Error("useQuestion needs the form that useInputForm returns.");
  return internals;
}
