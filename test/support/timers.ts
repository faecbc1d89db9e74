import { act } from "@testing-library/react";
import { vi } from "vitest";

/** Moves fake timers on, and lets React and the mock catch up. */
export const advanceTimers = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms));
