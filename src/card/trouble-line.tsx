import type { Messages } from "../locales/en.js";
import { NoteBody } from "./note.js";
import type { Trouble } from "./source.js";

/** A quiet line while reconnecting, and an error with a way to retry once that has failed. */
export function TroubleLine({ trouble, messages }: { trouble: Trouble; messages: Messages }) {
  if (trouble.status === "reconnecting") {
    return (
      <output className="sbk-quiet" data-connection="reconnecting">
        {messages.reconnecting}
      </output>
    );
  }
  return (
    <div role="alert" className="sbk-note" data-tone="danger" data-connection="failed">
      <NoteBody text={messages.connectionFailed} detail={trouble.error.message}>
        <button type="button" className="sbk-link" onClick={trouble.retry}>
          {messages.retry}
        </button>
      </NoteBody>
    </div>
  );
}
