"use client";
import { useLocale } from "../card/settings.js";
import { part } from "../card/part.js";

/** The element around a column of cards. */
export const List = /* @__PURE__ */ part("List", "div", () => ({
  className: "sbk-list",
  lang: useLocale().lang,
}));
