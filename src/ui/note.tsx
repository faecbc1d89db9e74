import type { ReactNode } from "react";
import { Icon } from "./icon.js";
import { SafeText } from "./text/safe-text.js";

interface NoteProps {
  /** A translated line. */
  text: string;
  /** What it is about. */
  about?: ReactNode;
  /** A server's or a schema's own words. */
  detail?: string | undefined;
  children?: ReactNode;
}

/** The inside of a `.sbk-note`. */
export function NoteBody({ text, about, detail, children }: NoteProps) {
  return (
    <>
      <Icon name="warning" />
      <div className="sbk-note-text">
        <div>{text}</div>
        {about && <div className="sbk-strong">{about}</div>}
        {detail && (
          <div className="sbk-note-detail">
            <SafeText lines={6}>{detail}</SafeText>
          </div>
        )}
      </div>
      {children}
    </>
  );
}

export function Warning(props: NoteProps) {
  return (
    <div className="sbk-note" data-tone="warning">
      <NoteBody {...props} />
    </div>
  );
}

/** One text from several messages. A full-width stop has its own space after it. */
export function joinSentences(sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
}
