import { useState } from "react";

/** A value made once per key. Unlike `useMemo`'s it may hold state, since React never drops it. */
export function useKeyed<T>(keys: readonly unknown[], create: (previous: T | undefined) => T): T {
  const [current, setCurrent] = useState(() => ({ keys, value: create(undefined) }));
  if (keys.every((key, index) => key === current.keys[index])) return current.value;
  const next = { keys, value: create(current.value) };
  setCurrent(next);
  return next.value;
}
