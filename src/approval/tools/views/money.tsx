import type { ComponentType } from "react";
import type { ViewProps } from "../../../provider/tool.js";

const DECIMAL = /^(-?)(\d{1,60})(?:\.(\d{1,60}))?(?:[eE]([+-]?\d{1,2}))?$/;
/** The most that `Intl` takes in every browser. */
const MOST_DECIMALS = 20;

/** The options of `moneyView`. */
export interface MoneyViewOptions {
  /**
   * An ISO 4217 code, or the argument that has one: a `key` in the same object, or a `path` from
   * the root of the arguments.
   */
  currency: string | { key: string } | { path: string };
  /** How many of the last digits are decimals, such as 2 for an amount in cents. Default: 0. */
  scale?: number | ((currency: string) => number) | undefined;
}

/** A decimal with its point moved left by `scale` places. It works on digits, so it never rounds. */
function shiftDecimal(text: string, scale: number) {
  const [, sign, whole, fraction = "", exponent = 0] = DECIMAL.exec(text) ?? [];
  if (!whole || !Number.isInteger(scale)) return undefined;
  const decimals = fraction.length + scale - Number(exponent);
  if (decimals > MOST_DECIMALS) return undefined;
  // `Intl` formats a string of this shape exactly.
  const amount = `${sign}${whole}${fraction}e${-decimals}` as Intl.StringNumericLiteral;
  return { amount, decimals };
}

function findCurrency({ currency }: MoneyViewOptions, { getSibling, getArgument }: ViewProps) {
  const given =
    typeof currency === "string"
      ? currency
      : ("key" in currency ? getSibling(currency.key) : getArgument(currency.path))?.value;
  const code = typeof given === "string" && /^[a-z]{3}$/i.test(given) ? given.toUpperCase() : "";
  return Intl.supportedValuesOf("currency").includes(code) ? code : undefined;
}

/** Shows a number, or a numeric string, as an exact amount of money. */
export function moneyView(options: MoneyViewOptions): ComponentType<ViewProps> {
  const { scale = 0 } = options;
  return function Money(props) {
    const { text, value, locale } = props;
    const currency = findCurrency(options, props);
    const shifted =
      currency &&
      shiftDecimal(
        typeof value === "string" ? value : text,
        typeof scale === "number" ? scale : scale(currency),
      );
    if (!shifted) return null;
    const style = { style: "currency", currency } as const;
    const usual = new Intl.NumberFormat("en", style).resolvedOptions().maximumFractionDigits ?? 0;
    const maximumFractionDigits = Math.max(usual, shifted.decimals);
    const format = new Intl.NumberFormat(locale.lang, { ...style, maximumFractionDigits });
    // Right to left, Arabic's "-5.00 US$" would show as "$-5.00 US".
    return (
      <bdi className="sbk-amount" dir="ltr">
        {format.format(shifted.amount)}
      </bdi>
    );
  };
}
