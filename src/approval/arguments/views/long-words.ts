const TOO_LONG = { word: /\S{13}|\s{4}|[^ -~]{7}/, number: /\S{21}/ };

/**
 * The value of `data-long`, which lets a table's cell break inside a word. Other cells do not,
 * since a number or a short word that is cut in two would be misread.
 */
export function isLong(text: string, kind: keyof typeof TOO_LONG): true | undefined {
  return TOO_LONG[kind].test(text.slice(0, 1000)) || text.length > 1000 || undefined;
}
