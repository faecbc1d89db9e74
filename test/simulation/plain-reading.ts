const ENDS_RUN = /^run_(completed|failed|cancelled)$/;

function statusBy(ending) {
  if (!ending) return "pending";
  if (ENDS_RUN.test(ending.type)) return "voided";
  if (ending.type.endsWith("_requested")) return "superseded";
  if (ending.resolution) return ending.resolution.type;
  if (ending.deny_message === "approval timed out") return "expired";
  return ending.decision === "allow" ? "allowed" : "denied";
}

/** What a log says of each asking, by looking ahead from it. It shares no code with the kit. */
export function plainReading(events) {
  return events.flatMap((event, at) => {
    if (!event.type.endsWith("_requested")) return [];
    const ending = events
      .slice(at + 1)
      .find(
        ({ type, call_id }) =>
          ENDS_RUN.test(type) || (call_id === event.call_id && /_(requested|resolved)$/.test(type)),
      );
    return [
      { seq: event.seq, callId: event.call_id, status: statusBy(ending), endedBy: ending?.seq },
    ];
  });
}
