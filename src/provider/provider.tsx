"use client";
import { useMemo, type ReactNode } from "react";
import type { SubakoClient } from "../client/create-client.js";
import type { Handlers } from "../core/session/notifier.js";
import type { SubakoError } from "../protocol/error.js";
import { COMPONENT_NAMES, type Components } from "./components.js";
import { SessionsContext, UserContext } from "./context.js";
import { FaultContext, logFault } from "./faults.js";
import { ComponentsContext, SettingsContext, type ProviderSettings } from "./settings.js";
import { useKeyed } from "./use-keyed.js";
import { useLatestCallback } from "./use-latest.js";
import { useSessionManager } from "./use-session-manager.js";
import { useUser } from "./use-user.js";

/** The props of `SubakoKitProvider`. Only `client` has to stay the same between renders. */
export interface SubakoKitProviderProps extends ProviderSettings, Handlers {
  /** From `createClient`. Everything that takes a `sessionId` needs it. */
  client?: SubakoClient | undefined;
  /** Your app, or the part of it that uses the kit. */
  children?: ReactNode;
}

/** With no `onError`, the errors of a first set-up are logged. Their words are the kit's own. */
function logSetupError({ code, message }: SubakoError): void {
  if (code === "misconfigured" || (code === "network" && message.includes("allowed_origins"))) {
    console.error(`subako-kit: ${message}`);
  }
}

/**
 * Provides the client, the current user and default settings to the components inside it. It
 * renders no element.
 */
export function SubakoKitProvider(props: SubakoKitProviderProps) {
  const { client, userKey, widgets, controls, tools, locale, messages, readOnly } = props;
  const { onRequest, onSettled, onError = logSetupError, renderActor, children } = props;

  const user = useUser(userKey);
  const sessions = useSessionManager(client, user.scope, { onRequest, onSettled, onError });

  const settings = useMemo(
    () => ({ widgets, controls, tools, locale, messages, readOnly, renderActor }),
    [widgets, controls, tools, locale, messages, readOnly, renderActor],
  );
  const components = useKeyed<Components>(
    COMPONENT_NAMES.map((name) => props.components?.[name]),
    () => props.components ?? {},
  );
  const onFault = useLatestCallback(props.onError ?? logFault);
  return (
    <SettingsContext.Provider value={settings}>
      <ComponentsContext.Provider value={components}>
        <FaultContext.Provider value={onFault}>
          <UserContext.Provider value={user}>
            <SessionsContext.Provider value={sessions}>{children}</SessionsContext.Provider>
          </UserContext.Provider>
        </FaultContext.Provider>
      </ComponentsContext.Provider>
    </SettingsContext.Provider>
  );
}
