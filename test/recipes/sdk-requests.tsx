import { useSession, useSessionState } from "@subako-ai/react";
import { useMemo } from "react";
import { RequestCard, requestsFrom } from "subako-kit";

export function Requests({ sessionId }: { sessionId: string }) {
  const session = useSession(sessionId);
  const events = useSessionState(session)?.events;
  const requests = useMemo(() => requestsFrom(events ?? []), [events]);
  if (!session) return null;

  return requests.map((request) => (
    <RequestCard
      key={request.event.seq}
      {...request}
      draftKey={sessionId}
      onDecide={({ decision, message }, { call_id }) =>
        session.resolveApproval(call_id, decision, message)
      }
      onRespond={(response, { call_id }) => session.answerInput(call_id, response)}
    />
  ));
}
