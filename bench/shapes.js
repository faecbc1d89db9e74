const repeat = (bytes, piece) => {
  const pieces = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(pieces.at(-1)) + 1)
    pieces.push(piece(pieces.length));
  return pieces.join(",");
};

/** Arguments of about this many bytes, as JSON text. The last two are for checking, and never for tuning. */
export const BY_BYTES = {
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

export const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));

/** Two texts of this many lines. They differ in each line that `edit` returns something for. */
const edited = (lineAt, edit) => (lines) => {
  const before = listOf(lines, lineAt);
  const after = before.map((line, at) => edit(line, at) ?? line);
  return JSON.stringify({ old_string: before.join("\n"), new_string: after.join("\n") });
};
const codeAt = (at) => `  const total${at} = sum(orders[${at % 97}], { currency: "EUR" });`;

/** Arguments of this many rows or lines. `shipments` and `editedProse` are never for tuning. */
const BY_COUNT = {
  payments: (rows) =>
    JSON.stringify({
      payments: listOf(rows, (at) => ({
        id: `pay_${at}`,
        to: `buyer${at}@${at === 1234 ? "elsewhere.test" : "example.com"}`,
        amount: at === 777 ? 9_000_000 : 100 + (at % 900),
        currency: "EUR",
        gift: false,
      })),
    }),
  shipments: (rows) =>
    JSON.stringify({
      shipments: listOf(rows, (at) => ({
        sku: `品番-${at * 7919}`,
        address: { city: ["Forlì", "Kraków", "東京"][at % 3], zip: String(10_000 + at) },
        tags: ["fragile", `lot ${at % 12}`],
        carrier: at === 1500 ? "by hand" : "post",
      })),
    }),
  fewEdits: edited(codeAt, (line, at) => (at % 1000 === 20 ? line.replace("EUR", "USD") : null)),
  manyEdits: edited(codeAt, (line, at) => (at % 40 === 12 ? line.replace("EUR", "USD") : null)),
  editedProse: edited(
    (at) => (at % 4 === 3 ? "" : `Clause ${at}: the café’s tenant pays ${at % 31} € a day.`),
    (line, at) => (at % 140 === 9 ? `${line}\nThe landlord may waive this.` : null),
  ),
};

export const SHAPES = { ...BY_BYTES, ...BY_COUNT };

export const tooDeep = (levels) => `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;
