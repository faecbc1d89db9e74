import { useEffect, useRef } from "react";
import { openDrafts, removeDraftsOf } from "../core/drafts/draft-store.js";

/** Opens the drafts of the person who is signed in, and removes them when that person changes. */
export function useDraftsOf(userKey: string | undefined, enabled = true): void {
  const previous = useRef(userKey);
  useEffect(() => {
    if (!enabled) return;
    if (previous.current !== userKey) removeDraftsOf(previous.current);
    previous.current = userKey;
    openDrafts(userKey);
  }, [userKey, enabled]);
}
