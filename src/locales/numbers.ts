/** A phrase for each plural category, with `#` for the number. `other` stands in for the rest. */
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** How a language writes a number, and a phrase that counts something. */
export function numbersIn(lang: string) {
  const format = new Intl.NumberFormat(lang);
  const rules = new Intl.PluralRules(lang);
  const number = (n: number) => format.format(n);
  const plural = (n: number, forms: PluralForms) =>
    (forms[rules.select(n)] ?? forms.other).replace("#", number(n));
  return { number, plural };
}
