import { vi } from "vitest";

/** Lets this test log errors, which would otherwise fail it. */
export const expectErrorLogs = () => vi.spyOn(console, "error").mockImplementation(() => {});
