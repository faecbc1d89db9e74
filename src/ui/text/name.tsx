import type { ReactNode } from "react";
import { FoldedText, type FoldedTextProps } from "./folded-text.js";

const PLAIN_NAME = /^[\p{L}\p{M}\p{N}_$.:@/-]{1,200}$/u;

/** Quotes around a text. They are not part of it, so they cannot be selected. */
export function Quoted({ children }: { children: ReactNode }) {
  const quote = <span className="sbk-edge">"</span>;
  return (
    <>
      {quote}
      {children}
      {quote}
    </>
  );
}

/** A key, or a tool's name. It is in quotes unless it is one plain word. */
export function Name(props: Pick<FoldedTextProps, "text" | "highlights">) {
  const name = <FoldedText {...props} variant="name" room={2} />;
  return PLAIN_NAME.test(props.text) ? name : <Quoted>{name}</Quoted>;
}
