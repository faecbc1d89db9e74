import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RequestCard, SubakoKitProvider, useRequests } from "subako-kit";
import "subako-kit/styles.css";
import { client, session, startAgain } from "./mock";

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
    <SubakoKitProvider client={client} userKey="demo">
      <Requests sessionId={session.id} />
      <p>
        <button onClick={startAgain}>Start again</button>
      </p>
    </SubakoKitProvider>
  </StrictMode>,
);
