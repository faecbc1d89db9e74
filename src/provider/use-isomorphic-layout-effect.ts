import { useEffect, useLayoutEffect } from "react";

/** `useLayoutEffect`, without the warning that React 18 gives on a server. */
export const useIsomorphicLayoutEffect =
  typeof document === "undefined" ? useEffect : useLayoutEffect;
