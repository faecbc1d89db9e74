const PATHS = {
  shield: "M8 1.8 13.2 3.6v4.1c0 3-2.1 5.3-5.2 6.5C4.9 13 2.8 10.7 2.8 7.7V3.6Z",
  chat: "M2.5 3h11v8h-6l-3 2.6V11h-2Z",
  warning: "M8 2.2 14.2 13H1.8ZM8 6.5v3M8 11.2v.1",
  check: "m4 8.4 2.7 2.6L12 5.2",
  cross: "m4.8 4.8 6.4 6.4m0-6.4-6.4 6.4",
  clock: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11ZM8 5.2V8l2 1.3",
  stop: "M4.5 4.5h7v7h-7Z",
  swap: "M3 5.5h9.5L10 3M13 10.5H3.5L6 13",
  calendar: "M2.5 3.8h11v9.7h-11ZM2.5 6.8h11M5.3 2.3v2.4M10.7 2.3v2.4",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3l3.2 3.2",
  dots: "M4 8h.1M8 8h.1M12 8h.1",
  chevronUp: "m4.5 9.7 3.5-3.5 3.5 3.5",
  chevron: "m4.5 6.3 3.5 3.5 3.5-3.5",
};

export type IconName = keyof typeof PATHS;

interface IconProps {
  name: IconName;
  className?: string;
  /** What it says, if no text beside it says the same. */
  label?: string;
}

/** Drawn by attributes, so that it keeps its size and colour with no stylesheet. */
export function Icon({ name, className = "sbk-icon", label }: IconProps) {
  return (
    <svg
      className={className}
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.4"
      strokeLinecap="round"
      strokeLinejoin="round"
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
