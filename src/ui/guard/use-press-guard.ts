import {
  useEffect,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
} from "react";
import { useIsomorphicLayoutEffect } from "../../provider/use-isomorphic-layout-effect.js";
import { useKeyed } from "../../provider/use-keyed.js";
import { useStore } from "../../provider/use-store.js";
import type { RejectedPress } from "./card-controls.js";
import type { ButtonName } from "./guarded-button.js";
import { PressGuard, type Press } from "./press-guard.js";
import { OWN_HOLD_MS } from "./timing.js";

/** How long a card says that it has rejected a press. */
const MESSAGE_MS = 4000;

/** The props to spread on a card's `<button>`. The `ref` and handlers detect accidental presses. */
export interface CardButtonProps {
  /** Lets the kit see when the button moves. */
  ref: (element: HTMLElement | null) => void;
  /** Keeps it from submitting a form around the card. */
  type: "button";
  /** Set while a press would be ignored. Unlike `disabled`, it keeps the focus. */
  "aria-disabled": true | undefined;
  /** Set while this button's answer is being sent. */
  "aria-busy": true | undefined;
  /** Says which request the button is for. */
  "aria-description": string | undefined;
  /** Does the button's action, unless the press was accidental. */
  onClick: (event: MouseEvent<HTMLElement>) => void;
  /** Ignores a key that is held down. */
  onKeyDown: (event: KeyboardEvent) => void;
  /** Notes that a key press is now meant for this button. */
  onFocus: (event: FocusEvent<HTMLElement>) => void;
}

export interface ButtonOptions {
  onPress: (event: MouseEvent) => void;
  disabled: boolean;
  busy?: boolean;
}

export type GetButtonProps = (name: ButtonName, options: ButtonOptions) => CardButtonProps;

interface GuardOptions {
  root: RefObject<HTMLElement | null>;
  /** The request that the card shows. */
  key: string;
  open: boolean;
  /** It has taken the place of another request. */
  isReplacement: boolean;
  /** Tells this card's buttons from those of the next. */
  description: string | undefined;
}

function createGuard(onReject: (reason: RejectedPress) => void) {
  const guard = new PressGuard(onReject);
  const refs = new Map<ButtonName, CardButtonProps["ref"]>();
  const getRef = (name: ButtonName) => {
    const ref =
      refs.get(name) ??
      ((element) => {
        if (element) guard.addButton(name, element);
      });
    refs.set(name, ref);
    return ref;
  };
  return { guard, getRef };
}

/** The guard of one card, and the props that put a button under it. */
export function usePressGuard({ root, key, open, isReplacement, description }: GuardOptions) {
  // An object, so that a second rejection for the same reason is a new one.
  const [rejection, setRejection] = useState<{ reason: RejectedPress }>();
  const [{ guard, getRef }] = useState(() => createGuard((reason) => setRejection({ reason })));
  const held = useStore(guard, undefined);

  // A receipt stays guarded, against the second half of the double click that settled it.
  const wasOpen = useKeyed<boolean>([open], (previous) => open || previous === true);
  useIsomorphicLayoutEffect(
    () => (wasOpen ? guard.start(root.current ?? undefined) : undefined),
    [guard, root, wasOpen, open],
  );
  useIsomorphicLayoutEffect(() => {
    if (open) guard.holdAll(isReplacement ? performance.now() + OWN_HOLD_MS : undefined);
  }, [guard, key, open, isReplacement]);

  useEffect(() => {
    if (!rejection) return undefined;
    const timer = setTimeout(() => setRejection(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [rejection]);

  const accepts = (press: Press, element?: HTMLElement) => {
    const isAccepted = guard.accepts(press, element);
    if (isAccepted) setRejection(undefined);
    return isAccepted;
  };
  const getButtonProps: GetButtonProps = (name, { onPress, disabled, busy }) => ({
    ref: getRef(name),
    type: "button",
    "aria-disabled": disabled || (held?.includes(name) ?? true) || undefined,
    "aria-busy": busy || undefined,
    "aria-description": description,
    onClick: (event) => {
      if (!disabled && accepts(event, event.currentTarget)) onPress(event);
    },
    onKeyDown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      // A held key does not repeat, and the shortcut that sends works on no button that would not.
      const isShortcut = event.ctrlKey || event.metaKey;
      if (event.repeat || (isShortcut && name !== "submit" && name !== "confirm"))
        event.preventDefault();
      else guard.noteKeyDown(event);
    },
    onFocus: ({ currentTarget }) => guard.noteFocus(currentTarget),
  });
  return { accepts, getButtonProps, rejection: open ? rejection : undefined };
}
