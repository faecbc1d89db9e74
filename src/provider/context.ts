// Cards reach sessions only through these, so that a card with a callback ships no client.
import { createContext } from "react";
import type { LookupOptions } from "../core/session/request-lookup.js";
import type { SessionManager } from "../core/session/session-manager.js";
import type { User } from "../core/user-scope.js";

export const UserContext = /* @__PURE__ */ createContext<User | undefined>(undefined);
export const SessionsContext = /* @__PURE__ */ createContext<SessionManager | undefined>(undefined);
/** Tells the cards in a list how to follow their session. */
export const LookupOptionsContext = /* @__PURE__ */ createContext<LookupOptions>({});
