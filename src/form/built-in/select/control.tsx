import { useId, useMemo, useRef, useState, type KeyboardEvent } from "react";
import type { SelectData } from "../../../protocol/widgets/select.js";
import { useIsomorphicLayoutEffect } from "../../../provider/use-isomorphic-layout-effect.js";
import type { WidgetProps } from "../../../provider/widget.js";
import { Choice, groupProps } from "../../../ui/choice.js";
import { isComposing, NO_FORM } from "../../../ui/keyboard.js";
import { SafeText } from "../../../ui/text/safe-text.js";
import { matchOptions } from "./option-filter.js";
import { labelsOf, selectionIn, toggled, type Selection } from "./selection.js";

const FILTER_PAST = 12;
const FIRST_SHOWN = 24;
const MORE_SHOWN = 100;

/** Enter in the filter means "search", and must not submit. */
function ignoreEnter(event: KeyboardEvent): void {
  const isPlain = !event.ctrlKey && !event.metaKey && !isComposing(event.nativeEvent);
  if (event.key === "Enter" && isPlain) event.preventDefault();
}

export function SelectControl(control: WidgetProps<SelectData, string[]>) {
  const { props, input, onInput, disabled, invalid, labelId, errorId, focusRef } = control;
  const { options, multiple, allow_other } = props;
  const { messages } = control.locale;
  const selection = selectionIn(input);
  const name = useId();

  const [{ query, limit }, setView] = useState({ query: "", limit: FIRST_SHOWN });
  const matches = useMemo(() => matchOptions(options, query), [options, query]);
  const shown = matches.slice(0, limit);
  const picked = new Set(selection.picks);
  const inView = new Set(shown);
  const outOfView = selection.picks.flatMap((pick) =>
    inView.has(pick) ? [] : (options[pick]?.label ?? []),
  );

  // Focus follows a press to what it uncovers: Other's field, or the first of the new options.
  const group = useRef<HTMLDivElement>(null);
  const focusNext = useRef<number>(undefined);
  useIsomorphicLayoutEffect(() => {
    if (focusNext.current === undefined) return;
    group.current?.querySelectorAll("input")[focusNext.current]?.focus();
    focusNext.current = undefined;
  });

  const select = (next: Selection) => {
    const labels = labelsOf(next, options);
    if (!labels) onInput(next, { problem: messages.otherRequired });
    else onInput(next, { value: labels.length > 0 ? labels : undefined });
  };
  const choiceProps = (choice: number | "other") => ({
    type: multiple ? "checkbox" : "radio",
    name,
    disabled,
    "aria-describedby": errorId,
    inputRef: choice === (shown[0] ?? "other") && !selection.other ? focusRef : undefined,
    onChange: () => select(toggled(selection, choice, multiple)),
  });
  const field = { className: "sbk-input", form: NO_FORM, dir: "auto", autoComplete: "off" };

  return (
    <>
      {options.length > FILTER_PAST && (
        <input
          {...field}
          type="search"
          aria-label={messages.filterOptions}
          aria-describedby={labelId}
          placeholder={messages.filterOptions}
          value={query}
          onChange={({ target }) => setView({ query: target.value, limit: FIRST_SHOWN })}
          onKeyDown={ignoreEnter}
        />
      )}
      <div
        {...groupProps(control, multiple)}
        ref={group}
        data-long={options.length > FILTER_PAST || undefined}
      >
        {shown.map((index) => (
          <Choice
            key={index}
            label={options[index]?.label ?? ""}
            description={options[index]?.description}
            {...choiceProps(index)}
            checked={picked.has(index)}
          />
        ))}
        {allow_other && (
          <Choice
            {...choiceProps("other")}
            label={messages.other}
            checked={selection.other}
            // Not for the arrow keys, which must be able to pass over it.
            onClick={({ detail }) =>
              void (focusNext.current = detail ? shown.length + 1 : undefined)
            }
          >
            {selection.other && (
              <div className="sbk-other">
                <input
                  {...field}
                  ref={focusRef}
                  type="text"
                  aria-label={messages.otherAnswer}
                  aria-describedby={errorId}
                  aria-invalid={invalid}
                  readOnly={disabled}
                  value={selection.text}
                  onChange={({ target }) => select({ ...selection, text: target.value })}
                />
              </div>
            )}
          </Choice>
        )}
      </div>
      {options.length > FILTER_PAST && (
        <div className="sbk-fold">
          <output>
            {matches.length > 0
              ? messages.optionsShown(shown.length, matches.length)
              : messages.noMatches}
          </output>
          {shown.length < matches.length && (
            <button
              type="button"
              className="sbk-link"
              onClick={() => {
                focusNext.current = shown.length;
                setView({ query, limit: limit + MORE_SHOWN });
              }}
            >
              {messages.showMore}
            </button>
          )}
        </div>
      )}
      {outOfView.length > 0 && (
        <div className="sbk-text">
          <span className="sbk-muted">{messages.alsoChosen}</span>{" "}
          <SafeText>{outOfView.join(", ")}</SafeText>
        </div>
      )}
    </>
  );
}
