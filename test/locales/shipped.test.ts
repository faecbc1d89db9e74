// @vitest-environment node
import { readdirSync } from "node:fs";
import { en } from "subako-kit";
import { ar } from "subako-kit/locales/ar";
import { de } from "subako-kit/locales/de";
import { es } from "subako-kit/locales/es";
import { fr } from "subako-kit/locales/fr";
import { ja } from "subako-kit/locales/ja";
import { ko } from "subako-kit/locales/ko";
import { ptBR } from "subako-kit/locales/pt-BR";
import { zhCN } from "subako-kit/locales/zh-CN";
import { describe, expect, test } from "vitest";
import { exports } from "../../package.json";

const LOCALES = [ar, de, es, fr, ja, ko, ptBR, zhCN];

/** The messages that a language spells as English does. */
const SAME_AS_ENGLISH = {
  de: ["optional", "details"],
  es: ["no"],
  fr: ["arguments", "secret", "questions"],
};

const SAMPLES = [23, 45, 67];
const textOf = (message, values = SAMPLES) =>
  typeof message === "string" ? message : message(...values);

test("every locale is tested here, and is an entry point of the package", () => {
  const tags = LOCALES.map(({ lang }) => lang);
  const files = readdirSync(new URL("../../src/locales", import.meta.url));
  expect(files.toSorted()).toEqual(
    [...tags, "en", "numbers"].map((name) => `${name}.ts`).toSorted(),
  );
  expect(Object.entries(exports).filter(([path]) => path.startsWith("./locales/"))).toEqual(
    tags.map((tag) => [`./locales/${tag}`, `./dist/locales/${tag}.js`]),
  );
});

describe.each(LOCALES)("$lang", ({ lang, messages }) => {
  const keys = Object.keys(en.messages);

  test("has every message", () => {
    const shapeOf = (table) =>
      Object.entries(table)
        .map(([key, text]) => `${key}: ${typeof text}`)
        .toSorted();
    expect(shapeOf(messages)).toEqual(shapeOf(en.messages));
  });

  test("leaves nothing in English", () => {
    const wordsIn = (text) => text.replaceAll("JSON", "").match(/[a-z]{2,}/gi);
    const same = keys.filter((key) => {
      const text = textOf(messages[key]);
      return wordsIn(text) && text === textOf(en.messages[key]);
    });
    expect(same).toEqual(SAME_AS_ENGLISH[lang] ?? []);
  });

  test("shows every value that English shows", () => {
    const valuesIn = (table, values) =>
      keys
        .filter((key) => typeof table[key] === "function")
        .map((key) => [key, SAMPLES.filter((n) => textOf(table[key], values).includes(n))]);
    expect(valuesIn(messages, SAMPLES)).toEqual(valuesIn(en.messages, SAMPLES));
    expect(messages.folded(0, 45)).toContain("45");
    expect(messages.linesNotShown(23, 0)).toMatch(/^\D*23\D*$/);
    expect(messages.fieldsNotShown(23, 0)).toMatch(/^\D*23\D*$/);
    expect(messages.matchOf(1, 45, true)).not.toBe(messages.matchOf(1, 45, false));
  });

  test("has a different word for each action, and for each ending", () => {
    const actions = ["allow", "deny", "confirmDeny", "submit", "decline", "confirmDecline", "back"];
    const endings = ["allowed", "denied", "submitted", "declined", "expired", "voided", "closed"];
    const words = [...actions, ...endings].map((key) => messages[key]);
    expect([...new Set(words)]).toEqual(words);
  });
});

test.each([ar, ja, ko, zhCN])("$lang has no Latin words but names and units", ({ messages }) => {
  const text = Object.values(messages)
    .map((message) => textOf(message))
    .join(" ");
  expect(text.replaceAll(/Agent|Tool|Run|JSON|MB/g, "").match(/[a-z]+/gi)).toBeNull();
});

test.each([
  [
    ar,
    {
      0: "0 صفوف",
      1: "صف واحد",
      2: "صفان",
      3: "3 صفوف",
      11: "11 صفًا",
      100: "100 صف",
      103: "103 صفوف",
    },
  ],
  [de, { 0: "0 Zeilen", 1: "1 Zeile", 2: "2 Zeilen", 1_000_000: "1.000.000 Zeilen" }],
  [es, { 0: "0 filas", 1: "1 fila", 2: "2 filas", 1_000_000: "1.000.000 de filas" }],
  [fr, { 0: "0 ligne", 1: "1 ligne", 2: "2 lignes", 1_000_000: "1\u202F000\u202F000 de lignes" }],
  [ja, { 1: "1行", 1200: "1,200行" }],
  [ko, { 1: "1개 행", 1200: "1,200개 행" }],
  [ptBR, { 0: "0 linhas", 1: "1 linha", 2: "2 linhas", 1_000_000: "1.000.000 de linhas" }],
  [zhCN, { 1: "1 行", 1200: "1,200 行" }],
])("$0.lang counts rows in the right plural forms", ({ messages }, forms) => {
  expect(Object.keys(forms).map((n) => messages.rows(Number(n)))).toEqual(Object.values(forms));
});

test("the words around a count agree with it", () => {
  expect(ar.messages.inRows(2)).toBe("في صفين");
  expect(es.messages.hoursLeft(1)).toBe("Queda 1 h");
  expect(fr.messages.items(1_000_000)).toBe("1\u202F000\u202F000 d’éléments");
  expect(fr.messages.linesNotShown(5, 1)).toBe("5 lignes masquées, dont 1 modifiée");
});

test("Arabic keeps the sign of a negative number on its left", () => {
  expect(ar.messages.upTo("-5")).toBe("حتى \u2068-5\u2069");
});
