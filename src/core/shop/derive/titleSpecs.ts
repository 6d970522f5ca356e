import { tally } from "../../lib/text.ts";
import type { Attribute } from "../attribute.ts";
import { columnOf } from "../column.ts";
import type { Listing } from "../listing.ts";

/** Units that mean one thing wherever they stand, each with what it is worth in the first of its row. */
const MEASURES: [name: string, units: Record<string, number>][] = [
  ["Power", { HP: 1, PS: 1, CV: 1 }],
  ["Power", { W: 1, Watt: 1, Watts: 1, kW: 1000 }],
  ["Voltage", { V: 1, Volt: 1, Volts: 1 }],
  ["Storage", { GB: 1, TB: 1000 }],
  ["Battery capacity", { mAh: 1 }],
  ["Brightness", { lm: 1, lumen: 1, lumens: 1 }],
  ["Capacity", { L: 1, litre: 1, litres: 1, liter: 1, liters: 1, litros: 1 }],
];
/** The waist and leg of jeans, and a grade of oil. */
const LOOKALIKE = /\d ?W ?[x/]? ?\d+ ?L\b|\dW-?\d/i;
const MIN_PRODUCTS = 5;
const MIN_AMOUNTS = 3;

/** An attribute for each measure, as in "250HP", that titles or tags state. Of several amounts, the largest counts. */
export function titleSpecAttributes(listings: Listing[]): Attribute[] {
  return MEASURES.flatMap(([name, units]): Attribute[] => {
    const worths = new Map(Object.entries(units).map(([unit, worth]) => [unit.toLowerCase(), worth]));
    const pattern = new RegExp(
      String.raw`(?<![\p{L}\d.,/-])(\d+(?:[.,]\d{1,2})?)[ -]?(${[...worths.keys()].join("|")})(?![\p{L}\d/])`,
      "giu",
    );
    const statedIn = (text: string) => (LOOKALIKE.test(text) ? [] : [...text.matchAll(pattern)]);
    const found = listings.map(({ title, tags }) => {
      const own = statedIn(title);
      return own.length > 0 ? own : tags.flatMap(statedIn);
    });
    const amounts = found.map((all) =>
      Math.max(
        0,
        ...all.map(([, digits, unit]) => Number(digits.replace(",", ".")) * (worths.get(unit.toLowerCase()) ?? 1)),
      ),
    );
    const stated = amounts.filter(Boolean);
    if (stated.length < MIN_PRODUCTS || new Set(stated).size < MIN_AMOUNTS) return [];
    const [[commonest]] = tally(found.flat().map((match) => match[2].toLowerCase()));
    const signs = Object.keys(units).filter((unit) => units[unit] === 1 && unit.length <= 3);
    const sign = signs.find((unit) => unit.toLowerCase() === commonest) ?? signs[0];
    const cells = amounts.map((amount) => (amount ? `${amount} ${sign}` : ""));
    return [{ ...columnOf(name, cells), type: "number", derived: "spec" }];
  });
}
