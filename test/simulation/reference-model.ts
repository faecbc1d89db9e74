const ENDS_RUN = /^run_(completed|failed|cancelled)$/;

function statusBy(settledBy) {
  if (!settledBy) return "pending";
  if (ENDS_RUN.test(settledBy.type)) return "voided";
  if (settledBy.type.endsWith("_requested")) return "superseded";
  if (settledBy.resolution) return settledBy.resolution.type;
  if (settledBy.deny_message === "approval timed out") return "expired";
  return settledBy.decision === "allow" ? "allowed" : "denied";
}

/** What a log says of each request, by looking ahead from it. It shares no code with the kit. */
export function expectedRequests(events) {
  return events.flatMap((event, at) => {
    if (!event.type.endsWith("_requested")) return [];
    const settledBy = events
      .slice(at + 1)
      .find(
        ({ type, call_id }) =>
          ENDS_RUN.test(type) || (call_id === event.call_id && /_(requested|resolved)$/.test(type)),
      );
    return [
      {
        seq: event.seq,
        callId: event.call_id,
        status: statusBy(settledBy),
        endedBy: settledBy?.seq,
      },
    ];
  });
}
