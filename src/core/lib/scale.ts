import { formatAmount, localPrice, signOf, type Unit } from "../../walk/amount.ts";

/** Lowest first. */
export type Amounts = readonly { amount: number; count: number }[];

/** How a column's numbers are said. */
export type Scale = {
  unit: Unit;
  whole: boolean;
  years: boolean;
  /** A budget: each answer takes in its upper edge, and all that lies below. */
  ceiling?: boolean;
  /** English, if none. */
  language?: string;
};

const ENGLISH = {
  any: "Any",
  from: "# or more",
  since: "# or later",
  under: "Under #",
  before: "Before #",
  to: "# to #",
  toUnder: "# to under #",
  upTo: "Up to #",
  noLimit: "No limit",
};
const WORDS: Partial<Record<string, typeof ENGLISH>> = {
  de: {
    any: "Egal",
    from: "Ab #",
    since: "Ab #",
    under: "Unter #",
    before: "Vor #",
    to: "# bis #",
    toUnder: "# bis unter #",
    upTo: "Bis #",
    noLimit: "Kein Limit",
  },
  fr: {
    any: "Peu importe",
    from: "# ou plus",
    since: "# ou après",
    under: "Moins de #",
    before: "Avant #",
    to: "De # à #",
    toUnder: "De # à moins de #",
    upTo: "Jusqu’à #",
    noLimit: "Pas de limite",
  },
  es: {
    any: "Cualquiera",
    from: "# o más",
    since: "# o posterior",
    under: "Menos de #",
    before: "Antes de #",
    to: "De # a #",
    toUnder: "De # a menos de #",
    upTo: "Hasta #",
    noLimit: "Sin límite",
  },
  pt: {
    any: "Qualquer",
    from: "# ou mais",
    since: "# ou depois",
    under: "Menos de #",
    before: "Antes de #",
    to: "De # a #",
    toUnder: "De # a menos de #",
    upTo: "Até #",
    noLimit: "Sem limite",
  },
};

export function scaleOf(amounts: Amounts, unit: Unit): Scale {
  const whole = amounts.every(({ amount }) => Number.isInteger(amount));
  const years = whole && !unit.before && !unit.after && amounts.every(({ amount }) => amount >= 1900 && amount <= 2100);
  return { unit, whole, years };
}

export function rangeLabel(from: number | undefined, below: number | undefined, scale: Scale): string {
  const { unit, whole, years, ceiling, language = "en" } = scale;
  const words = WORDS[language] ?? ENGLISH;
  const say = (pattern: string, last: number, first = "") => {
    const amounts = [first, amountLabel(last, scale)].filter(Boolean);
    return pattern.replaceAll("#", () => amounts.shift() ?? "");
  };
  if (ceiling) return below === undefined ? words.noLimit : say(words.upTo, below);
  if (below === undefined) return from === undefined ? words.any : say(years ? words.since : words.from, from);
  if (from === undefined) return say(years ? words.before : words.under, below);
  if (whole && below - from === 1) return amountLabel(from, scale);
  const low = amountLabel(from, { ...scale, unit: { ...unit, after: "" } });
  return whole ? say(words.to, below - 1, low) : say(words.toUnder, below, low);
}

export function amountLabel(amount: number, { unit, years, ceiling, language = "en" }: Scale): string {
  if (ceiling && signOf(unit)) return localPrice(amount, unit, language);
  return formatAmount(amount, unit, { useGrouping: !years, maximumFractionDigits: 10 }, language);
}
