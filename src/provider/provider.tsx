"use client";
import { useEffect, useMemo, type ReactNode } from "react";
import type { Attempt } from "../core/request/submission.js";
import { useBeforePaint } from "../ui/focus.js";
import { SettingsContext, type Settings } from "./settings.js";
import { useKeyed } from "./use-keyed.js";
import type { SubakoClient } from "../client/create-client.js";
import { KeyedStore } from "../core/store.js";
import { useDraftsOf } from "./use-drafts-of.js";
import type { SubakoError } from "../protocol/error.js";
import { ConnectCards, SessionsContext } from "./sessions-context.js";
import type { Handlers } from "../core/session/notifier.js";
import { Sessions } from "../core/session/session-manager.js";

/** The props of `SubakoKitProvider`. Only `client` has to stay the same between renders. */
export interface SubakoKitProviderProps extends Settings, Handlers {
  /** From `createClient`. Everything that takes a `sessionId` needs it. */
  client?: SubakoClient | undefined;
  children?: ReactNode;
}

/** With no `onError`, the faults of a first set-up are logged. Their words are the kit's own. */
function logSetupFault({ code, message }: SubakoError): void {
  if (code === "misconfigured" || (code === "network" && message.includes("allowed_origins"))) {
    console.error(`subako-kit: ${message}`);
  }
}

/** Holds the client, who is signed in, and the defaults for every card below. It draws nothing. */
export function SubakoKitProvider(props: SubakoKitProviderProps) {
  const { client, userKey, widgets, controls, tools, locale, messages, readOnly } = props;
  const { onRequest, onSettled, onError = logSetupFault, children } = props;

  const { attempts, sessions } = useKeyed([client, userKey], () => {
    const store = new KeyedStore<Attempt>();
    return { attempts: store, sessions: client && new Sessions(client, userKey, store) };
  });
  useBeforePaint(() => sessions?.setHandlers({ onRequest, onSettled, onError }));
  // Runs before any effect of the next person's cards, so that they never see the old tokens.
  useEffect(() => () => sessions?.close(), [sessions]);
  useDraftsOf(userKey);

  const settings = useMemo(
    () => ({ attempts, userKey, widgets, controls, tools, locale, messages, readOnly }),
    [attempts, userKey, widgets, controls, tools, locale, messages, readOnly],
  );
  return (
    <SettingsContext.Provider value={settings}>
      <SessionsContext.Provider value={sessions}>
        <ConnectCards>{children}</ConnectCards>
      </SessionsContext.Provider>
    </SettingsContext.Provider>
  );
}
