import { useState } from "react";
import { useIsomorphicLayoutEffect } from "../provider/use-isomorphic-layout-effect.js";

type FindTarget = () => HTMLElement | null | undefined;

/**
 * Returns a function that moves focus to something that a press is about to draw. It looks once,
 * in the very next commit, so focus is never pulled back at some later time.
 */
export function useFocusRequest(): (find: FindTarget) => void {
  const [request, setRequest] = useState<{ find: FindTarget }>();
  useIsomorphicLayoutEffect(() => request?.find()?.focus(), [request]);
  return (find) => setRequest({ find });
}
