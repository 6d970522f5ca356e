import { firstOfEach } from "../../lib/firstOfEach.ts";
import { range, sum } from "../../lib/numbers.ts";
import { byText, capitalised, keyOf, tally } from "../../lib/text.ts";
import { type Attribute, inferType, levelsOf } from "../attribute.ts";
import { isUnknown, readAmount } from "../cells.ts";
import { columnOf } from "../column.ts";
import type { Listing } from "../listing.ts";

type Spec = { row: number; label: string; value: string };

const SPEC_LINE = /^[\s•*·–-]{0,4}(\p{L}[\p{L} /&-]{1,29}):\s*(\S.{0,119})$/u;
/** Labels that introduce a remark, a code or a sum of money, and no quality of the product. */
const NOT_A_QUALITY =
  /\b(notes?|warning|important|tips?|features?|extras|details|includes|see|shipping|delivery|returns|sku|upc|ean|gtin|mpn|isbn|code|model|(item|part|style) (no|number)|price|msrp|rrp|phone|tel|https?)$/;
/** A sum of money could be a cost, whatever its label. */
const CURRENCY = `(?:${Intl.supportedValuesOf("currency").join("|")}|kr)`;
const MONEY = new RegExp(String.raw`\p{Sc}|\b${CURRENCY} ?\d|\d ?${CURRENCY}\b`, "u");
const SCORE = /^(\d+(?:\.\d+)?) ?(?:\/|out of) ?(5|10|100)$/;

const MIN_PRODUCTS = 5;
const MAX_SPECS = 40;
const MAX_WORDS = 3;
/** The share of a label's values that must be of one kind, for the label to mean one thing. */
const MOST = 0.7;

/** An attribute for each label, as in "Flex rating: 7/10", whose values let products be compared. Commonest first. */
export function specAttributes(listings: Listing[]): Attribute[] {
  return [...Map.groupBy(listings.flatMap(specsOf), ({ label }) => keyOf(label))]
    .filter(([key, specs]) => specs.length >= MIN_PRODUCTS && !NOT_A_QUALITY.test(key))
    .toSorted((a, b) => b[1].length - a[1].length || byText(a[0], b[0]))
    .slice(0, MAX_SPECS)
    .flatMap(([, specs]) => {
      const name = nameOf(specs);
      const numeric = ({ value }: Spec) => /^[-+]?\d/u.test(value) && !/^\d+% ?\p{L}/u.test(value);
      const numbers = attributeOf(name, amounts(specs.filter(numeric)), listings.length);
      // One label can mean two things: a boot's flex is 90, and a board's is "Twin".
      const words = phrases(specs.filter((spec) => !numeric(spec)));
      return [...numbers, ...attributeOf(numbers.length > 0 ? `${name} type` : name, words, listings.length)];
    });
}

function specsOf({ description, tags }: Listing, row: number): Spec[] {
  return [...description.split("\n"), ...tags].flatMap((line) => {
    const match = SPEC_LINE.exec(line.trim());
    if (!match) return [];
    const value = match[2]
      .replaceAll(/[™®*]|\bNEW\b|[([].*?[)\]]|\.$/g, "")
      .replaceAll(/\s+/g, " ")
      .trim();
    return isUnknown(value) || MONEY.test(value) ? [] : { row, label: match[1].trim(), value };
  });
}

/** Keeps an abbreviation such as DIN, but no shouting. */
function nameOf(specs: Spec[]): string {
  const [[label]] = tally(specs.map((spec) => spec.label));
  return /^\p{Lu}{2,3}$/u.test(label) ? label : capitalised(label.toLowerCase());
}

/** The values that are numbers on the commonest scale. A bare number is taken to be on it. */
function amounts(specs: Spec[]): Spec[] {
  const read = specs.flatMap((spec) => {
    const plain = spec.value.replaceAll(/,(?=\d{3}\b|\d{3}\p{L})/gu, "").replace(",", ".");
    const score = SCORE.exec(plain);
    if (score) return { spec, amount: Number(score[1]), scale: `/${score[2]}` };
    const found = readAmount(plain.replace(/^\+/, ""));
    return found ? { spec, amount: found.amount, scale: found.unit.after.trim() } : [];
  });
  const scale = tally(read.map((each) => each.scale).filter(Boolean)).at(0)?.[0] ?? "";
  const unit = scale.startsWith("/") ? "" : /^\p{L}/u.test(scale) ? ` ${scale}` : scale;
  const comparable = read.filter((each) => !each.scale || keyOf(each.scale) === keyOf(scale));
  if (comparable.length < MOST * specs.length) return [];
  const firsts = firstOfEach(comparable, ({ spec }) => spec.row);
  return firsts.map(({ spec, amount }) => ({ ...spec, value: amount + unit }));
}

/** The values that are a few words each, or lists of such. Sentences make no answers. */
function phrases(specs: Spec[]): Spec[] {
  const short = specs
    .map((spec) => ({ spec, items: spec.value.split(/ ?(?:, and |[,;|]| \/ ) ?/).filter(Boolean) }))
    .filter(({ items }) => items.every((item) => item.split(" ").length <= MAX_WORDS));
  if (short.length < MOST * specs.length) return [];
  return short.flatMap(({ spec, items }) => items.map((item) => ({ ...spec, value: capitalised(item) })));
}

function attributeOf(name: string, specs: Spec[], rows: number): Attribute[] {
  const byRow = Map.groupBy(specs, ({ row }) => row);
  if (byRow.size < MIN_PRODUCTS) return [];
  const cell = (row: number) => [...new Set(byRow.get(row)?.map(({ value }) => value))].join("|");
  const column = columnOf(name, range(rows).map(cell));
  const attribute: Attribute = { ...column, type: inferType(column), derived: "spec" };
  // A value that all share is boilerplate, and values that none share group nothing.
  const levels = levelsOf(attribute);
  const shared = sum(levels.map(({ count }) => (count > 1 ? count : 0)));
  const groups = attribute.type === "number" || shared >= MOST * specs.length;
  return groups && levels.length > 1 && levels.some(({ count }) => count < byRow.size) ? [attribute] : [];
}
