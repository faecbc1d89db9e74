import { useState } from "react";

/** A value made once per key. Unlike `useMemo`'s it may hold state, since React never drops it. */
export function useKeyed<T>(keys: readonly unknown[], create: (previous: T | undefined) => T): T {
  const [held, setHeld] = useState(() => ({ keys, value: create(undefined) }));
  if (keys.every((key, index) => key === held.keys[index])) return held.value;
  const next = { keys, value: create(held.value) };
  setHeld(next);
  return next.value;
}
