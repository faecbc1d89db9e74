import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RequestCard, SubakoKitProvider, useRequests } from "subako-kit";
import { createMockSubako, demoAgent } from "subako-kit/mock";
import "subako-kit/styles.css";

// The mock runs in the page. With Subako, use `createClient({ getToken })` and your own session's id.
const mock = createMockSubako({ agent: demoAgent });
const client = mock.createClient();
const session = mock.createSession();
session.sendMessage("My show was cancelled.");

function Requests({ sessionId }: { sessionId: string }) {
  const requests = useRequests(sessionId);
  return (
    <div style={{ display: "grid", gap: 12 }}>
      {requests.map(({ event }) => (
        <RequestCard key={event.seq} sessionId={sessionId} event={event} />
      ))}
    </div>
  );
}

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root.");
createRoot(root).render(
  <StrictMode>
    <SubakoKitProvider client={client}>
      <Requests sessionId={session.id} />
    </SubakoKitProvider>
  </StrictMode>,
);
