import type { ReactNode } from "react";
import type { FailingConnection } from "../core/session/connection.js";
import type { Messages } from "../locales/en.js";
import type { ErrorCode } from "../protocol/error.js";
import { Button } from "../ui/button.js";
import { NoteBody } from "../ui/note.js";

const MESSAGE_OF_CODE: Partial<Record<ErrorCode, "logTooLarge" | "connectionSignedOut">> = {
  too_large: "logTooLarge",
  token_failed: "connectionSignedOut",
};

/** A quiet line while reconnecting, and an error with a way to retry once that has failed. */
export function ConnectionLine({
  connection,
  messages,
  children,
}: {
  connection: FailingConnection;
  messages: Messages;
  /** Which sessions it is about. */
  children?: ReactNode;
}) {
  if (connection.status === "reconnecting") {
    return (
      <output className="sbk-quiet" data-connection="reconnecting">
        {messages.reconnecting} {children && <span>{children}</span>}
      </output>
    );
  }
  // Without a status, the error's words are the kit's own: in English, and meant for a developer.
  const { code, status, message } = connection.error;
  const text = messages[MESSAGE_OF_CODE[code] ?? "connectionFailed"];
  return (
    <div role="alert" className="sbk-note" data-tone="danger" data-connection="failed">
      <NoteBody text={text} about={children} detail={status ? message : undefined}>
        <Button look="link" onClick={connection.retry}>
          {messages.retry}
        </Button>
      </NoteBody>
    </div>
  );
}
