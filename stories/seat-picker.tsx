// oxlint-disable jsx-a11y/prefer-tag-over-role -- a seat map is a grid of choices, and no table
import { useState, type KeyboardEvent } from "react";
import { defineWidget, SafeText, type WidgetProps } from "subako-kit";
import * as z from "zod";
import "./seat-picker.css";

const ROWS = ["A", "B", "C", "D"];
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];
const TAKEN = new Set(["A4", "A5", "B2", "C6", "C7", "D1"]);
const STEPS: Record<string, [rows: number, seats: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const clamp = (index: number, list: unknown[]) => Math.max(0, Math.min(list.length - 1, index));

/** A grid with one tab stop. The arrow keys move, and Space or Enter picks. */
function SeatMap(widget: WidgetProps<{ venue?: string | undefined }, string[]>) {
  const { props, value = [], onChange, disabled, labelId, errorId, focusRef } = widget;
  const [current, setCurrent] = useState("A1");

  const toggle = (seat: string) => {
    if (disabled || TAKEN.has(seat)) return;
    const seats = value.includes(seat) ? value.filter((other) => other !== seat) : [...value, seat];
    onChange(seats.length > 0 ? seats.toSorted() : undefined);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>, row: number, column: number) => {
    const step = STEPS[event.key];
    const picks = (event.key === " " || event.key === "Enter") && !event.ctrlKey && !event.metaKey;
    if (step || picks) event.preventDefault();
    if (picks) toggle(current);
    if (!step) return;
    const index = clamp(row + step[0], ROWS) * NUMBERS.length + clamp(column + step[1], NUMBERS);
    event.currentTarget.closest(".seats")?.querySelectorAll<HTMLElement>(".seat")[index]?.focus();
  };

  return (
    <div className="seats" dir="ltr">
      <div className="seats-stage">
        <SafeText>{props.venue ?? ""}</SafeText>
      </div>
      <div
        className="seats-grid"
        role="grid"
        aria-multiselectable
        aria-labelledby={labelId}
        aria-describedby={errorId}
      >
        {ROWS.map((letter, row) => (
          <div key={letter} className="seats-row" role="row">
            {NUMBERS.map((number, column) => {
              const seat = `${letter}${number}`;
              return (
                <div
                  key={seat}
                  ref={seat === current ? focusRef : undefined}
                  className="seat"
                  role="gridcell"
                  tabIndex={seat === current ? 0 : -1}
                  aria-selected={value.includes(seat)}
                  aria-disabled={TAKEN.has(seat)}
                  onFocus={() => setCurrent(seat)}
                  onClick={() => toggle(seat)}
                  onKeyDown={(event) => onKeyDown(event, row, column)}
                >
                  {seat}
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

export const seatPicker = defineWidget({
  id: "seat_picker",
  description: "Pick seats on the venue map.",
  props: z.object({ venue: z.string().optional() }),
  answer: z.array(z.string()),
  component: SeatMap,
  summary: (seats) => seats.join(", "),
});
