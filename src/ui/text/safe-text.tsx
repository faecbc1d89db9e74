"use client";
import { FoldedText } from "./folded-text.js";

/** The props of `SafeText`. */
export interface SafeTextProps {
  /** The text to show. */
  children: string;
  /** The text is collapsed if it is taller than about this many lines. Default: 30. */
  lines?: number | undefined;
}

/**
 * Safely shows text that a model wrote: never as markup, and always in its stored order. Invisible
 * and look-alike characters get a mark such as `U+200B`, and long text is collapsed.
 */
export function SafeText({ children, lines = 30 }: SafeTextProps) {
  return <FoldedText text={children} room={lines} />;
}
