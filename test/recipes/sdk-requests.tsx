import { useSession, useSessionState } from "@subako-ai/react";
import { useMemo } from "react";
import { createClient, RequestCard, requestsFrom } from "subako-kit";

// No retries, so an answer is sent only at the press, for the request that is on screen.
const client = createClient({ baseUrl: "/api/subako", maxRetries: 0 });

export function Requests({ sessionId }: { sessionId: string }) {
  const events = useSessionState(useSession(sessionId))?.events;
  const requests = useMemo(() => requestsFrom(events ?? []), [events]);

  return requests.map((request) => (
    <RequestCard
      key={request.event.seq}
      {...request}
      draftKey={sessionId}
      onDecide={(decision, { call_id }) => client.resolveApproval(sessionId, call_id, decision)}
      onRespond={(response, { call_id }) => client.resolveInput(sessionId, call_id, response)}
    />
  ));
}
