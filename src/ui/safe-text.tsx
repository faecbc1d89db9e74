import { splitHidden } from "./hidden-characters.js";

/**
 * Text that a model wrote. It is never markup, its direction cannot leak into the text around it,
 * and each invisible character is replaced by a mark such as `U+200B`.
 */
export function SafeText({ children }: { children: string }) {
  const pieces = splitHidden(children).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} className="sbk-mark" dir="ltr" translate="no">
        {piece}
      </span>
    ),
  );
  // Page translation replaces text nodes, which React cannot then update. It can replace the parent.
  return <bdi key={children}>{pieces.length === 1 ? children : pieces}</bdi>;
}
