import { en } from "subako-kit";
import { ar } from "subako-kit/locales/ar";
import { de } from "subako-kit/locales/de";
import { es } from "subako-kit/locales/es";
import { fr } from "subako-kit/locales/fr";
import { ja } from "subako-kit/locales/ja";
import { ko } from "subako-kit/locales/ko";
import { ptBR } from "subako-kit/locales/pt-BR";
import { zhCN } from "subako-kit/locales/zh-CN";

type Globals = Record<string, unknown>;

export const LOCALES = [en, ar, de, es, fr, ja, ko, ptBR, zhCN];

/** The language that is chosen in the toolbar. */
export const localeOf = ({ language }: Globals) =>
  LOCALES.find(({ lang }) => lang === language) ?? en;
export const wordsOf = (globals: Globals) => localeOf(globals).messages;

/** The direction that is chosen in the toolbar, or else the language's own. */
export function directionOf({ direction, language }: Globals) {
  if (direction === "ltr" || direction === "rtl") return direction;
  return language === "ar" ? "rtl" : "ltr";
}
