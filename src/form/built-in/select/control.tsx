import { useId, useMemo, useRef, useState } from "react";
import type { SelectData } from "../../../protocol/widgets/select.js";
import type { WidgetProps } from "../../../provider/widget.js";
import { Button } from "../../../ui/button.js";
import { Choice, groupProps } from "../../../ui/choice.js";
import { Icon } from "../../../ui/icon.js";
import { Input } from "../../../ui/input.js";
import { isPlainEnter } from "../../../ui/keyboard.js";
import { useFocusRequest } from "../../../ui/use-focus-request.js";
import { matchOptions } from "./option-filter.js";
import { Picks } from "./picks.js";
import { labelsOf, selectionOf, toggled, type Selection } from "./selection.js";

const FILTER_PAST = 12;
const FIRST_SHOWN = 24;
const MORE_SHOWN = 100;

export function SelectControl(control: WidgetProps<SelectData, string[]>) {
  const { props, value, input, onInput, disabled, invalid, labelId, errorId, focusRef } = control;
  const { options, multiple, allow_other } = props;
  const { messages } = control.locale;
  const selection = selectionOf(input, value, options);
  const name = useId();

  const isLong = options.length > FILTER_PAST;
  const [{ query, limit }, setView] = useState({ query: "", limit: FIRST_SHOWN });
  const matches = useMemo(() => matchOptions(options, query), [options, query]);
  const shown = matches.slice(0, limit);
  const picked = new Set(selection.picks);

  const group = useRef<HTMLDivElement>(null);
  const requestFocus = useFocusRequest();
  const focusInput = (index: number) =>
    requestFocus(() => group.current?.querySelectorAll("input")[index]);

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
    onChange: () => {
      // Someone who has looked for their answer in vain need not type it again.
      const text = selection.text || (matches.length === 0 ? query.trim() : "");
      select(toggled({ ...selection, text }, choice, multiple));
    },
  });
  const choices = shown.map((index) => {
    const { label = "", description } = options[index] ?? {};
    return (
      <Choice
        key={index}
        label={label || '""'}
        description={description}
        {...choiceProps(index)}
        checked={picked.has(index)}
        // Subako may refuse an empty string. One that a draft has picked can still be unpicked.
        disabled={disabled || (label === "" && !picked.has(index))}
      />
    );
  });

  return (
    <>
      {isLong && (
        <div className="sbk-typed">
          <Icon name="search" />
          <Input
            type="search"
            aria-label={messages.filterOptions}
            aria-describedby={labelId}
            placeholder={messages.filterOptions}
            value={query}
            onChange={({ target }) => setView({ query: target.value, limit: FIRST_SHOWN })}
            onKeyDown={(event) => isPlainEnter(event) && focusInput(0)}
          />
        </div>
      )}
      <div {...groupProps(control, multiple)} ref={group}>
        {isLong ? (
          // A new query gets a new list, which starts at its top.
          <div key={query} className="sbk-choices" data-long="">
            {choices}
          </div>
        ) : (
          choices
        )}
        {allow_other && (
          <Choice
            {...choiceProps("other")}
            label={messages.other}
            checked={selection.other}
            // Not for the arrow keys, which must be able to pass over it.
            onClick={({ detail }) => detail > 0 && focusInput(shown.length + 1)}
          >
            {selection.other && (
              <div className="sbk-other">
                <Input
                  ref={focusRef}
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
      {isLong && (
        <>
          <div className="sbk-fold">
            <output className="sbk-fold-text">
              {matches.length > 0
                ? messages.optionsShown(shown.length, matches.length)
                : messages.noMatches}
            </output>
            {shown.length < matches.length && (
              <Button
                look="link"
                onClick={() => {
                  focusInput(shown.length);
                  setView({ query, limit: limit + MORE_SHOWN });
                }}
              >
                {messages.showMore}
              </Button>
            )}
          </div>
          <Picks
            {...{ options, disabled, messages }}
            picks={selection.picks}
            onRemove={(pick) => {
              select({ ...selection, picks: selection.picks.filter((other) => other !== pick) });
              requestFocus(() => group.current?.closest<HTMLElement>("[data-sbk-question]"));
            }}
          />
        </>
      )}
    </>
  );
}
