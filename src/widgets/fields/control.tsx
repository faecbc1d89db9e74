import { useId } from "react";
import { describeIssue, type QuestionError } from "../../form/describe-issue.js";
import { FieldError } from "../../form/field-error.js";
import type { CompleteLocale } from "../../locales/en.js";
import { isObject, type Json } from "../../protocol/json.js";
import type { InputMeaning, WidgetProps } from "../../provider/widget.js";
import { Button } from "../../ui/button.js";
import type { Subfield } from "./kinds.js";

type Control = WidgetProps<unknown, unknown>;

export function memberOf(object: unknown, name: string): unknown {
  return isObject(object) && Object.hasOwn(object, name) ? object[name] : undefined;
}

/** A field's value, or why it has none when it must. */
function readSubfield({ name, kind, required }: Subfield, inputs: unknown, locale: CompleteLocale) {
  const { value, problem } = kind.read(memberOf(inputs, name), locale);
  const isBlank = value === undefined && problem === undefined;
  const missing = locale.messages[kind.choice ? "choiceRequired" : "answerRequired"];
  return { value, isBlank, problem: isBlank && required ? missing : problem };
}

export function readAll(
  fields: Subfield[],
  inputs: unknown,
  locale: CompleteLocale,
): InputMeaning<unknown> {
  const readings = fields.map((field) => ({ field, ...readSubfield(field, inputs, locale) }));
  if (readings.every(({ isBlank }) => isBlank)) return { value: undefined };
  const value = Object.fromEntries(
    readings.map(({ field, ...own }) => [field.name, own.value ?? field.blank]),
  );
  return readings.some(({ problem }) => problem)
    ? { value, problem: locale.messages.checkFields }
    : { value };
}

function errorOf(
  field: Subfield,
  { invalid, input, issues, locale }: Control,
): QuestionError | undefined {
  if (!invalid) return undefined;
  const { problem } = readSubfield(field, input, locale);
  const issue = issues.find(({ path }) => path[0] === field.name);
  if (problem) return { text: problem, detail: undefined };
  return issue && describeIssue(issue, locale);
}

interface LabelledFieldProps {
  field: Subfield;
  control: Control;
  onInput: (input: Json) => void;
}

function LabelledField({ field, control, onInput }: LabelledFieldProps) {
  const { name, label, hint, required, kind } = field;
  const { disabled, locale, inputProps } = control;
  const id = useId();
  const error = errorOf(field, control);
  const [labelId, hintId, errorId] = [`${id}-label`, hint && `${id}-hint`, error && `${id}-error`];
  const describedBy = [errorId, hintId].filter(Boolean).join(" ") || undefined;
  const value = memberOf(control.value, name) ?? undefined;
  const own = {
    id,
    form: inputProps.form,
    ref: () => {},
    "aria-labelledby": labelId,
    "aria-describedby": describedBy,
    "aria-invalid": !!error,
    "aria-required": required,
  };
  const isClearable =
    kind.choice === "one" && value !== undefined && !(required && control.required);
  return (
    <div className="sbk-field">
      <div className="sbk-prompt-row">
        <label className="sbk-subfield-label" id={labelId} htmlFor={kind.choice ? undefined : id}>
          {label}
        </label>{" "}
        {!required && kind.choice !== "several" && (
          <span className="sbk-muted">{locale.messages.optional}</span>
        )}
        {isClearable && !disabled && (
          <Button
            look="link"
            aria-describedby={labelId}
            onClick={({ currentTarget }) => {
              currentTarget.closest(".sbk-field")?.querySelector("input")?.focus();
              onInput(null);
            }}
          >
            {locale.messages.clear}
          </Button>
        )}
      </div>
      {hint && (
        <div className="sbk-muted" id={hintId}>
          {hint}
        </div>
      )}
      {kind.draw({
        value,
        onInput,
        disabled,
        required,
        locale,
        labelId,
        input: memberOf(control.input, name),
        invalid: !!error,
        issues: [],
        errorId: describedBy,
        focusRef: own.ref,
        inputProps: own,
      })}
      <FieldError id={errorId} error={error} />
    </div>
  );
}

/** A labelled control for each field. The question's `input` has each field's own, by name. */
export function FieldsControl({ fields, control }: { fields: Subfield[]; control: Control }) {
  const change = (name: string, input: Json) => {
    // It came from the draft, so it is JSON.
    const inputs = {
      ...(isObject(control.input) && (control.input as Record<string, Json>)),
      [name]: input,
    };
    control.onInput(inputs, readAll(fields, inputs, control.locale));
  };
  // A check on the whole object can give any path, and the question shows only issues with none.
  const stray = control.issues.find(
    ({ path }) => path.length > 0 && !fields.some(({ name }) => name === path[0]),
  );
  return (
    <fieldset className="sbk-subfields" aria-labelledby={control.labelId}>
      {fields.map((field) => (
        <LabelledField
          key={field.name}
          {...{ field, control }}
          onInput={(input) => change(field.name, input)}
        />
      ))}
      <FieldError id={undefined} error={stray && describeIssue(stray, control.locale)} />
    </fieldset>
  );
}
