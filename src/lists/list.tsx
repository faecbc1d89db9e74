import { useLocale } from "../provider/settings.js";
import { part, type PartProps } from "../ui/part.js";

/** The `<div>` props that every list accepts. */
export type ListProps = Omit<PartProps, "asChild" | "children">;

/** The element around a column of cards. */
export const List = /* @__PURE__ */ part("List", "div", () => ({
  className: "sbk-list",
  lang: useLocale().lang,
}));
