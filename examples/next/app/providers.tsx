"use client";
import type { ReactNode } from "react";
import { createClient, defineTool, moneyView, SubakoKitProvider } from "subako-kit";
import { Decider } from "./decider";

// A client, tools and locales hold functions, so a server component cannot pass them. They go here.
const client = createClient({ baseUrl: "/api/subako" });
const tools = [
  defineTool({
    server: "fn:billing",
    tool: "issue_refund",
    title: "Refund an order",
    fields: {
      amount_minor: {
        label: "Amount",
        view: moneyView({ currency: { key: "currency" }, scale: 2 }),
      },
    },
  }),
];

export function Providers({
  userKey,
  children,
}: {
  userKey: string | undefined;
  children: ReactNode;
}) {
  return (
    <SubakoKitProvider
      {...{ client, tools, userKey }}
      renderActor={({ seq }) => <Decider seq={seq} />}
    >
      {children}
    </SubakoKitProvider>
  );
}
