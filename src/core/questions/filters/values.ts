import { NO_UNIT } from "../../../walk/amount.ts";
import { range, sum } from "../../lib/numbers.ts";
import { amountLabel, scaleOf } from "../../lib/scale.ts";
import { keyOf, searchKey } from "../../lib/text.ts";
import { amountsOf, levelsOf, rowsIn, unitOf } from "../../shop/attribute.ts";
import { readAmount } from "../../shop/cells.ts";
import { colourNamed } from "../../shop/colours.ts";
import { audienceNamed } from "../../shop/derive/audience.ts";
import type { Facet } from "../../shop/facets.ts";
import type { Language } from "../../shop/language.ts";
import { typeWords } from "../../shop/productTypes.ts";
import { bySize, sizeRuns, sizeSystemOf } from "../../shop/sizes.ts";
import { inReadingOrder } from "../columnWording.ts";
import { type Answer, answerIdOf, MAX_BOXES, type Question } from "../question.ts";
import { numberAnswers } from "../ranges.ts";
import type { Assortment } from "./assortment.ts";
import { type Counted, groupAnswer, mergedLevels, tidyLabel, uncounted } from "./labels.ts";
import { FOR_ANYONE } from "./offerReader.ts";
import { PHRASES, SHOPPING_FOR, somethingElse } from "./phrases.ts";

/** Low, middling and high: a shopper knows no better what weight or flex to ask for. */
const NUMBER_RANGES = 3;
const MANY_AMOUNTS = 12;
const BANDS = 6;
const MOST_STRAYS = 0.1;
/** So few men's products among dresses are more likely filed wrongly than a range. */
const MISFILED = 0.03;
const MONTHS = /^(\d+[-–]\d+) ?(m|mo|months?|meses|mois|monate)?$/i;
const NO_BRAND = /^(unknown|unbranded|generic|no brand|none|others?|unbekannt|gen[eé]rico|sin marca|sem marca)$/;

/** The answers that a facet's values make. `here` has a cell for each offer at the step. */
export function valueAnswers(assortment: Assortment, here: Facet): Pick<Question, "answers" | "scale"> {
  const { language } = assortment;
  if (here.type === "number") {
    const amounts = amountsOf(here);
    const scale = { ...scaleOf(amounts, unitOf(here) ?? NO_UNIT), language };
    const ranges = NUMBER_RANGES + Number(amounts.length > MANY_AMOUNTS);
    const edges = numberAnswers(amounts, scale, 1, ranges).flatMap(({ below }) => below ?? []);
    // Fractions that all lie in the first range need not spoil the others: "50 to 99 HP".
    scale.whole ||= [...edges, ...amounts.flatMap(({ amount }) => (amount < edges[0] ? [] : amount))].every(
      Number.isInteger,
    );
    return { answers: numberAnswers(amounts, scale, 1, ranges), scale };
  }
  if (here.role === "size") return { answers: sizeAnswers(here, language) };
  if (here.role === "audience") return { answers: audienceAnswers(here, assortment) };

  // "18W - 3000K" and "30mm (for low rims)" are an amount with a remark.
  const tidy = (value: string) => assortment.tidy(value.replace(/^(\d[\d.,]* ?\p{L}+)( - \S.*| \(.*\))$/u, "$1"));
  const all = mergedLevels(
    levelsOf(here).filter(({ key }) => here.role !== "brand" || !NO_BRAND.test(key)),
    (value) =>
      /\d/.test(tidy(value)) ? searchKey(tidy(value)).replaceAll(" ", "") : typeWords(tidy(value)).join("") || value,
    ([value]) => {
      if (here.role === "colour") return colourNamed(value)?.[language] ?? value;
      return here.role === "brand" ? brandLabel(value) : tidy(value);
    },
  );
  if (here.type === "list") {
    const splitting = all.filter(({ count }) => count > 1 && count < 0.9 * here.codes.length);
    return { answers: inReadingOrder(uncounted(splitting.slice(0, MAX_BOXES))) };
  }
  if (all.length <= MAX_BOXES) return { answers: inReadingOrder(uncounted(all)) };
  const commonest = inReadingOrder(uncounted(all.slice(0, MAX_BOXES - 1)));
  return { answers: banded(all, language) ?? [...commonest, somethingElse(language)] };
}

/** One feed has "HERNO", "max mara" and "Pinko". Short capitals, as in "K2" and "AGV", are the brand's own. */
function brandLabel(brand: string): string {
  const isPlain = brand === brand.toLowerCase() || (brand === brand.toUpperCase() && /\p{L}{5}/u.test(brand));
  return isPlain ? brand.toLowerCase().replaceAll(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase()) : brand;
}

/** A shopper needs an exact size, so all are offered; only lengths may be grouped. */
function sizeAnswers(here: Facet, language: Language): Answer[] {
  // Jeans go by their waist, and a wide board by its length.
  const plain = (size: string) =>
    size
      .replace(/^(\d\d) ?[x/] ?\d\d$/i, "$1")
      .replace(/(?<=\d ?(cm)?) (mid ?)?wide$/i, "")
      .replace(/(?<=\d)-(?=\p{L})/u, " ");
  const levels = levelsOf(here).filter(({ key }) => !FOR_ANYONE.test(key));
  // Beside "0-3 months", "3-6M" is spelt out too.
  const months = levels.map(({ label }) => MONTHS.exec(label)?.[2]).find((word = "") => word.length > 2);
  const all = mergedLevels(
    levels,
    (size) =>
      keyOf(plain(size))
        .replace(",", ".")
        .replaceAll(" ", "")
        .replace(/(?<=\d)(cm|m|mo|months?|mes(es)?|mois|monate)$/, ""),
    ([size]) =>
      tidyLabel(months ? plain(size).replace(MONTHS, `$1 ${months}`) : plain(size), language).replace(
        /(?<=^\d+)[.,](?=5$)/,
        language === "en" ? "." : ",",
      ),
  ).toSorted((a, b) => bySize(a.label, b.label));
  const sizes = withoutStrays(all);
  const areLengths = sizes.filter(({ label }) => sizeSystemOf(label) === "length").length > sizes.length / 2;
  return (areLengths && sizes.length > MAX_BOXES && banded(sizes, language)) || uncounted(sizes);
}

/** A "0" and a "III" among jackets in 44 to 56 are one brand's own sizes, which would only puzzle a shopper. */
function withoutStrays(sizes: Counted[]): Counted[] {
  const countOf = (some: Counted[]) => sum(some.map(({ count }) => count));
  const strays = sizeRuns(sizes).flatMap((run) => (countOf(run) < MOST_STRAYS * countOf(sizes) ? run : []));
  return countOf(strays) < MOST_STRAYS * countOf(sizes) ? sizes.filter((size) => !strays.includes(size)) : sizes;
}

function audienceAnswers(here: Facet, { facets, language }: Assortment): Answer[] {
  const named = Map.groupBy(
    levelsOf(here).filter(({ key }) => !FOR_ANYONE.test(key)),
    ({ label }) => audienceNamed(label),
  );
  const oftenSilent = ({ codes, values }: Facet) =>
    codes.filter((code) => code === 0 || FOR_ANYONE.test(keyOf(values[code]))).length >= codes.length / 4;
  // Where only some say "Women", the rest suit a man too, and he must be able to say so. Not so in a shop that nearly always says.
  const someSuitAll =
    named.size > 0 &&
    oftenSilent(here) &&
    (named.size > 1 || facets.some((facet) => facet.id === here.id && oftenSilent(facet)));
  return (["Men", "Women", "Kids"] as const).flatMap((audience) => {
    const parts = (named.get(audience) ?? []).map(({ label }) => ({ id: answerIdOf(label), label }));
    const answer = {
      id: answerIdOf(audience),
      label: PHRASES[audience][language],
      phrases: SHOPPING_FOR[audience][language].split(", "),
    };
    const isStray = rowsIn(named.get(audience) ?? []) <= MISFILED * here.codes.length;
    if (isStray && !(someSuitAll && audience !== "Kids")) return [];
    return parts.some(({ id }) => id !== answer.id) ? { ...answer, parts } : answer;
  });
}

/** Amounts in one unit, as a few runs of neighbours: "150–154 cm". Nothing if they are not all such. */
function banded(answers: Counted[], language: Language): Answer[] | undefined {
  const read = answers
    .flatMap((answer) => {
      const found = readAmount(answer.label);
      return found ? { answer, ...found } : [];
    })
    .toSorted((a, b) => a.amount - b.amount);
  const [sign, rival] = new Set(read.flatMap(({ unit }) => unit.after.trim() || []));
  if (read.length < answers.length || rival) return undefined;
  const said = (amount: number, after = "") =>
    amountLabel(amount, { unit: { before: "", after }, whole: false, years: false, language });
  const bandsAt = (width: number) => Map.groupBy(range(read.length), (place) => Math.floor(read[place].amount / width));
  const widths = range(8).flatMap((power) => [1, 2, 5].map((times) => times * 10 ** (power - 1)));
  const bands = widths.map(bandsAt).find(({ size }) => size <= BANDS) ?? [];
  return uncounted(
    [...bands].map(([, places]) => {
      const [low, high] = [read[places[0]], read[places[places.length - 1]]];
      const label = `${low === high ? "" : `${said(low.amount)}–`}${said(high.amount, sign && ` ${sign}`)}`;
      return groupAnswer(
        `any:${low.answer.id}|${high.answer.id}`,
        label,
        places.map((place) => read[place].answer),
      );
    }),
  );
}
