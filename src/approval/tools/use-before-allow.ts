import { useRef } from "react";
import type { RequestController } from "../../core/request/request-controller.js";
import { useIsomorphicLayoutEffect } from "../../provider/use-isomorphic-layout-effect.js";
import { useLatestCallback } from "../../provider/use-latest.js";
import { useRequestState } from "../../provider/use-store.js";

interface AllowSteps {
  /** The app's own step, if it has one. */
  confirm: ((signal: AbortSignal) => unknown) | undefined;
  onError: (error: unknown) => void;
  send: () => void;
  /** A step that is open is aborted once this is false. */
  isAllowable: boolean;
}

/** What a press on Allow does: it sends, after the app's own step if there is one. */
export function useBeforeAllow(controller: RequestController, steps: AllowSteps) {
  const { confirm, isAllowable } = steps;
  const send = useLatestCallback(steps.send);
  const open = useRef<AbortController>(undefined);
  useIsomorphicLayoutEffect(() => {
    const abortable = (open.current = new AbortController());
    return () => abortable.abort();
  }, [controller.key, isAllowable]);

  const step = async (signal: AbortSignal) => {
    try {
      return await confirm?.(signal);
    } catch (error) {
      if (!signal.aborted) steps.onError(error);
      return false;
    }
  };
  const startAllow = () => {
    if (!confirm) steps.send();
    else if (open.current) void controller.confirm(step, send, open.current.signal);
  };
  return { startAllow, confirming: useRequestState(controller).isConfirming ?? false };
}
