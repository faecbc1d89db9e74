"use client";
import { useState, type ReactNode } from "react";
import { createClient, SubakoKitProvider } from "subako-kit";

async function getToken(sessionId: string): Promise<string> {
  const response = await fetch(`/api/sessions/${encodeURIComponent(sessionId)}/token`, {
    method: "POST",
  });
  if (!response.ok) throw new Error(`No token: ${response.status}`);
  return response.text();
}

interface ProvidersProps {
  baseUrl: string | undefined;
  userKey: string | undefined;
  children: ReactNode;
}

// A client, widgets and locales hold functions, so a server component cannot pass them. They go here.
export function Providers({ baseUrl, userKey, children }: ProvidersProps) {
  const [client] = useState(() => createClient({ baseUrl, getToken }));
  return (
    <SubakoKitProvider client={client} userKey={userKey}>
      {children}
    </SubakoKitProvider>
  );
}
