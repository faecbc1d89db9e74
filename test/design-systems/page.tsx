// Every kind of button, field and choice that the kit has, drawn with a design system's own.
import { Fragment } from "react";
import { createRoot } from "react-dom/client";
import {
  createClient,
  PendingRequests,
  RequestHistory,
  RequestInbox,
  RequestsPopover,
  secretView,
  SubakoKitProvider,
} from "subako-kit";
import "subako-kit/styles.css";
import { dateWidget } from "subako-kit/widgets";

const { baseUrl, sessionId } = Object.fromEntries(new URLSearchParams(location.search));
const client = createClient({
  baseUrl,
  getToken: async (id) => (await fetch(`/token/${id}`)).text(),
});
const tools = [
  { server: "*", tool: "*", fields: { key: { view: secretView() } }, denyReasons: ["Wrong order"] },
];

export function start({ components, Wrapper = Fragment }) {
  createRoot(document.querySelector("main")).render(
    <Wrapper>
      <SubakoKitProvider {...{ client, components, tools }} widgets={[dateWidget]}>
        <div
          style={{
            display: "grid",
            gridTemplateColumns: "1fr 1fr",
            gap: 24,
            padding: 16,
            fontFamily: "sans-serif",
          }}
        >
          <PendingRequests id="pending" sessionId={sessionId} />
          <div style={{ display: "grid", gap: 24, alignContent: "start" }}>
            <RequestsPopover sessionId={sessionId} />
            <RequestInbox layout="split" sessions={[{ id: sessionId, label: "Order 1042" }]} />
            <RequestHistory sessionId={sessionId} />
          </div>
        </div>
      </SubakoKitProvider>
    </Wrapper>,
  );
}
