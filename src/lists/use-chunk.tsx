import { useContext, useEffect } from "react";
import type { SubakoError } from "../protocol/error.js";
import { FaultContext } from "../provider/faults.js";
import { useLocale } from "../provider/settings.js";
import { useStore } from "../provider/use-store.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { LOADING, retryChunks, type Chunk } from "./chunk.js";

const reported = new WeakSet<SubakoError>();

/** A chunk's value, and what to show without it: that it is loading, or an alert with a Retry. */
export function useChunk<T>(chunk: Chunk<T>) {
  const state = useStore(chunk, LOADING);
  const { messages } = useLocale();
  const onFault = useContext(FaultContext);
  // It may have failed long before this was mounted.
  useEffect(() => chunk.retry(), [chunk]);

  const error = "error" in state ? state.error : undefined;
  useEffect(() => {
    if (!error || reported.has(error)) return;
    reported.add(error);
    onFault(error, "");
  }, [error, onFault]);

  const isBusy = state.status === "retrying" || undefined;
  return {
    value: state.status === "loaded" ? state.value : undefined,
    hasFailed: error !== undefined,
    fallback: error ? (
      <div role="alert" className="sbk-note" data-tone="danger">
        <Icon name="warning" />
        <div className="sbk-note-text">{messages.chunkFailed}</div>
        <Button look="link" aria-busy={isBusy} aria-disabled={isBusy} onClick={retryChunks}>
          {messages.retry}
        </Button>
      </div>
    ) : (
      <div className="sbk-quiet">{messages.loading}</div>
    ),
  };
}
