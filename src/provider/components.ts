import type { ComponentPropsWithoutRef, ComponentType, ReactNode } from "react";
import type { ApprovalRequested, InputRequested } from "../protocol/events.js";

/**
 * The props that your `Button` receives. Pass the rest to a `<button>`, including `data-*` and
 * `aria-*`.
 */
export interface ButtonProps extends Omit<ComponentPropsWithoutRef<"button">, "color"> {
  /** The button's visual style. */
  variant: "primary" | "danger" | "secondary" | "quiet";
  /** Whether its action is in progress. */
  busy: boolean;
  /** Set on inline buttons, such as Copy and Show more. */
  "data-size"?: "small" | undefined;
}

/** The props that your `Input` receives. */
export type InputProps = Omit<ComponentPropsWithoutRef<"input">, "color" | "size">;
/** The props that your `Textarea` receives. */
export type TextareaProps = Omit<ComponentPropsWithoutRef<"textarea">, "color">;

/** The props that your `Radio` or `Checkbox` receives. Pass the rest to an `<input>`. */
export interface ChoiceProps extends Omit<InputProps, "children"> {
  /** The option's label. */
  label: ReactNode;
  /** More text about the option. */
  description?: ReactNode;
}

/**
 * The minimum props that your card receives from a list. Pass all its props to a `Root` part or a
 * hook.
 */
export interface ListedCardProps<Event> {
  /** The request to show. */
  event: Event;
  /** The session that the request belongs to. */
  sessionId?: string | undefined;
  /** Whether answering is turned off. */
  readOnly?: boolean | undefined;
}

/** Your own components, to use in place of the built-in ones. None needs to accept a `ref`. */
export interface Components {
  /** Replaces buttons. */
  Button?: ComponentType<ButtonProps> | undefined;
  /** Replaces single-line text fields. */
  Input?: ComponentType<InputProps> | undefined;
  /** Replaces multi-line text fields. */
  Textarea?: ComponentType<TextareaProps> | undefined;
  /** Replaces a radio button and its label. */
  Radio?: ComponentType<ChoiceProps> | undefined;
  /** Replaces a checkbox and its label. */
  Checkbox?: ComponentType<ChoiceProps> | undefined;
  /** Replaces the approval card in `RequestCard`, and so in every list. */
  ApprovalCard?: ComponentType<ListedCardProps<ApprovalRequested>> | undefined;
  /** Replaces the form in `RequestCard`, and so in every list. */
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
