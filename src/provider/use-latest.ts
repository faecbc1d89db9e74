import { useCallback, useRef } from "react";
import { useIsomorphicLayoutEffect } from "./use-isomorphic-layout-effect.js";

/** A function that never changes, and calls the callback of the latest render. */
export function useLatestCallback<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
) {
  const latest = useRef(callback);
  useIsomorphicLayoutEffect(() => void (latest.current = callback));
  return useCallback((...args: Args) => latest.current(...args), []);
}
