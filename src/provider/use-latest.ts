import { useCallback, useEffect, useLayoutEffect, useRef } from "react";

/** `useLayoutEffect`, without the warning that React 18 gives on a server. */
export const useIsomorphicLayoutEffect =
  typeof document === "undefined" ? useEffect : useLayoutEffect;

/** A function that never changes, and calls the callback of the latest render. */
export function useLatestCallback<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
) {
  const latest = useRef(callback);
  useIsomorphicLayoutEffect(() => void (latest.current = callback));
  return useCallback((...args: Args) => latest.current(...args), []);
}
