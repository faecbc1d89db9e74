"use client";
import { FoldedText } from "./folded-text.js";

/** The props of `SafeText`. */
export interface SafeTextProps {
  children: string;
  /** It folds if it is taller than about this many lines. Default: 30. */
  lines?: number | undefined;
}

/**
 * Text that a model wrote. It is never markup, and it is painted in the order that it is stored in.
 * Invisible and look-alike characters get a mark such as `U+200B`, and a long text folds.
 */
export function SafeText({ children, lines = 30 }: SafeTextProps) {
  return <FoldedText text={children} room={lines} />;
}
