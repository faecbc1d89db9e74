import { act } from "@testing-library/react";
import { vi } from "vitest";

/** Moves fake timers on, and lets React and the mock catch up. */
export const advanceTimers = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms));

/** The same, and then the tick in which TanStack Query notifies the hooks of what has just been read. */
export const advanceTimersAndNotify = (ms) => advanceTimers(ms + 1);
