// These two change how a call is laid out, so they are instructions to the viewer, and not components.
import type { View } from "../../../provider/tool.js";

/** Masks a value everywhere, until the person presses Reveal. Copy still includes it. */
export function secretView(): View {
  return { kind: "secret" };
}

/** Shows a text or an object as a diff. `from` is the key of the old value, in the same object. */
export function diffView({ from }: { from: string }): View {
  return { kind: "diff", from };
}
