const repeat = (bytes, piece) => {
  const pieces = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(pieces.at(-1)) + 1)
    pieces.push(piece(pieces.length));
  return pieces.join(",");
};

/** Arguments of about this many bytes, as JSON text. The last two are for checking, and never for tuning. */
export const SHAPES = {
  wide: (bytes) => `{${repeat(bytes, (at) => `"field_${at}":"value ${at}"`)}}`,
  deep: (bytes) =>
    `{"a":[${repeat(bytes, (at) => `${'{"level":'.repeat(12)}[${at},true]${"}".repeat(12)}`)}]}`,
  string: (bytes) => `{"body":"${repeat(bytes, (at) => ` sentence ${at} of a long text`)}"}`,
  japanese: (bytes) =>
    `{"本文":"${repeat(bytes, (at) => `ご注文番号${at}の返金が完了しました。\\n`)}"}`,
  records: (bytes) =>
    `{"orders":[${repeat(bytes, (at) => `{"id":${9e15 + at},"total":${at % 997}.50,"to":"buyer${at}@example.com","gift":false,"note":null}`)}]}`,
  escaped: (bytes) =>
    `{"lines":[${repeat(bytes, (at) => `"\\u8fd4\\u91d1 ${at} \\"ok\\"\\t👩‍💻"`)}]}`,
  indented: (bytes) =>
    `{\r\n  "points": [${repeat(bytes, (at) => `\r\n    {\r\n      "città": "Forlì ${at}",\r\n      "at": [${at / 7}, -${at % 90}e-3]\r\n    }`)}\r\n  ]\r\n}`,
};

export const tooDeep = (levels) => `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;
