import { en } from "subako-kit";
import { ja } from "subako-kit/locales/ja";

type Globals = Record<string, unknown>;

/** The language that is chosen in the toolbar. */
export const localeOf = ({ language }: Globals) => (language === "ja" ? ja : en);
export const wordsOf = (globals: Globals) => localeOf(globals).messages;
