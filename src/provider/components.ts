import type { ComponentPropsWithoutRef, ComponentType, ReactNode } from "react";
import type { ApprovalRequested, InputRequested } from "../protocol/events.js";

/** What an app's `Button` is given. Pass the rest on to a `<button>`, `data-*` and `aria-*` included. */
export interface ButtonProps extends Omit<ComponentPropsWithoutRef<"button">, "color"> {
  variant: "primary" | "danger" | "secondary" | "quiet";
  /** What it started is under way. */
  busy: boolean;
  /** It stands in a line of text, as Copy and Show more do. */
  "data-size"?: "small" | undefined;
}

/** What an app's `Input` is given. */
export type InputProps = Omit<ComponentPropsWithoutRef<"input">, "color" | "size">;
/** What an app's `Textarea` is given. */
export type TextareaProps = Omit<ComponentPropsWithoutRef<"textarea">, "color">;

/** What an app's `Radio` or `Checkbox` is given. Pass the rest on to an `<input>`. */
export interface ChoiceProps extends Omit<InputProps, "children"> {
  label: ReactNode;
  description?: ReactNode;
}

/** The least that a list gives to an app's card. Hand all of its props on to a root or a hook. */
export interface ListedCardProps<Event> {
  event: Event;
  sessionId?: string | undefined;
  readOnly?: boolean | undefined;
}

/** An app's own components, through which the kit draws every such element. None needs to take a `ref`. */
export interface Components {
  Button?: ComponentType<ButtonProps> | undefined;
  Input?: ComponentType<InputProps> | undefined;
  Textarea?: ComponentType<TextareaProps> | undefined;
  Radio?: ComponentType<ChoiceProps> | undefined;
  Checkbox?: ComponentType<ChoiceProps> | undefined;
  /** Drawn by `RequestCard`, and so by every list. */
  ApprovalCard?: ComponentType<ListedCardProps<ApprovalRequested>> | undefined;
  FormRenderer?: ComponentType<ListedCardProps<InputRequested>> | undefined;
}

export const COMPONENT_NAMES: readonly (keyof Components)[] = [
  "Button",
  "Input",
  "Textarea",
  "Radio",
  "Checkbox",
  "ApprovalCard",
  "FormRenderer",
];
