import { useState } from "react";

/**
 * Makes a hook like `useState` whose value outlives its component, as when a virtual list remounts
 * a card. It is remembered for as long as its owner exists, and not at all without one.
 */
export function rememberedState<T>(initial: T) {
  const values = new WeakMap<object, T>();
  return function useRemembered(owner: object | undefined): [T, (value: T) => void] {
    const [value, setValue] = useState(() => (owner && values.get(owner)) ?? initial);
    const remember = (next: T) => {
      if (owner) values.set(owner, next);
      setValue(next);
    };
    return [value, remember];
  };
}
