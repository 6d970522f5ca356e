import { searchKey, tally } from "../../../../core/lib/text.ts";
import type { Column } from "../../../../core/shop/column.ts";
import { LANGUAGES } from "../../../../core/shop/language.ts";
import { signOf, type Unit } from "../../../../walk/amount.ts";
import { currencyUnit, isCurrencyCode } from "../../currency.ts";
import { columnFor, type Sheet } from "../mapping/sheet.ts";

const EURO = "AT BE CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK".split(" ");
/** Every other currency's code starts with its country's; these are the ones in use where a country has had several. */
const CURRENCIES =
  `AED ARS AUD BDT BRL CAD CHF CLP CNY COP CRC CZK DKK DOP EGP GBP GTQ HKD HNL HUF IDR ILS INR JPY KES KRW LKR
  MAD MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RON SAR SEK SGD THB TRY TWD UAH USD UYU VND ZAR`.split(/\s+/);
const AMOUNT = /([A-Z]{0,2}\p{Sc}) ?\d|\d ?([€£])/gu;
const LEAST_MENTIONS = 3;

/** The currency that a catalog shows without naming it beside its prices, and what shows it. */
export function revealedCurrency(sheet: Sheet, attributes: Column[]): { unit: Unit; source: string } | undefined {
  const clues: [Unit | undefined, string][] = [
    [inHeader(columnFor(sheet, "price")?.name ?? ""), "the price column's header"],
    [ofOnlyMarket(sheet.layout.columns.map(({ name }) => name)), "its only market"],
    [inTexts(attributes), "the amounts in its texts"],
  ];
  const found = clues.flatMap(([unit, source]) => (unit ? { unit, source } : []));
  const [first] = found;
  // A market may be a foreign one, so the texts must not say otherwise.
  const isAgreed = found.every(({ unit }) => signOf(first.unit).endsWith(signOf(unit)));
  return clues[0][0] || isAgreed ? first : undefined;
}

/** "Price (EUR)", "price_usd" or "Preis €". */
function inHeader(header: string): Unit | undefined {
  const words = header.toUpperCase().split(/[^A-Z]+/);
  const code = words.find((word) => word === "EUR" || CURRENCIES.includes(word));
  const sign = /(\b[A-Z]{1,2})?\p{Sc}/u.exec(header)?.[0];
  return code && isCurrencyCode(code) ? currencyUnit(code) : sign ? { before: sign, after: "" } : undefined;
}

/** Shopify names a shop's first market after the shop's own country, as in "Price / India". */
function ofOnlyMarket(headers: string[]): Unit | undefined {
  const markets = new Set(headers.flatMap((header) => /^Price \/ (.+)$/.exec(header)?.[1] ?? []).map(searchKey));
  if (markets.size === 0) return undefined;
  const names = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region" }));
  const [only, other] = [
    ...EURO.map((country) => [country, "EUR"]),
    ...CURRENCIES.map((code) => [code.slice(0, 2), code]),
  ]
    .filter(([country]) => names.some((name) => markets.has(searchKey(name.of(country) ?? ""))))
    .map(([, code]) => code);
  return only && !other ? currencyUnit(only) : undefined;
}

/** The sign that several different texts put beside an amount, where hardly any has another. */
function inTexts(attributes: Column[]): Unit | undefined {
  const signs = attributes.flatMap(({ values }) =>
    values.flatMap((text) => [...new Set(Array.from(text.matchAll(AMOUNT), ([, before, after]) => before ?? after))]),
  );
  const [sign, count = 0] = tally(signs).at(0) ?? [];
  return sign && count >= LEAST_MENTIONS && count >= 0.9 * signs.length ? { before: sign, after: "" } : undefined;
}
