/** Something long that can be shown in parts: a text, or a list of rows. */
export interface Sequence {
  length: number;
  /** The position that is this many lines after `from`, or before it if they are negative. */
  seek: (from: number, lines: number) => number;
}

/** A list whose items are this many lines tall. Its positions are indexes. */
export function listSequence(length: number, heightAt: (index: number) => number): Sequence {
  return {
    length,
    seek(from, lines) {
      let at = from;
      if (lines > 0) for (let left = lines; left > 0 && at < length;) left -= heightAt(at++);
      else for (let left = -lines; left > 0 && at > 0;) left -= heightAt(--at);
      return at;
    },
  };
}
