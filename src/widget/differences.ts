import type { Spec } from "../walk/extras.ts";
import { type EXTRA_TEXTS, interpolate } from "../walk/texts.ts";
import { cardPrice } from "./market.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

const LONGEST_VALUE = 24;
const WEIGHT = /^(\d+(?:\.\d+)?) ?(kg|g|lbs?|oz)$/;
const NOTICEABLY = 0.95;

/** How an alternative differs from the top pick: in its price, and in being lighter or else in the first row of the comparison that is plain. */
export function differences(
  widget: WidgetState,
  texts: typeof EXTRA_TEXTS,
  card: ProductTile,
  top: ProductTile,
): string[] {
  const { bundle, language, numbers } = widget;
  const gap = Math.round(100 * ((card.price ?? NaN) - (top.price ?? NaN))) / 100;
  const number = cardPrice(widget, Math.abs(gap));

  // The rows are not translated. A list, as of sizes, is no difference that a shopper can take in at a glance.
  const specs = language === bundle.languages?.[0] ? (bundle.extras?.specs ?? []) : [];
  const cellsOf = ({ values, codes }: Spec) => [card, top].map(({ index = -1 }) => values[codes[index]]);
  const lighter = specs.flatMap((spec) => {
    const [own, other] = cellsOf(spec).map((cell) => (spec.isWeight ? WEIGHT.exec(cell) : null));
    if (!own || own[2] !== other?.[2] || +own[1] > NOTICEABLY * +other[1]) return [];
    const less = (+other[1] - +own[1]).toLocaleString(numbers, { maximumSignificantDigits: 2 });
    return interpolate(texts.lighter, { number: `${less} ${own[2]}` });
  });
  const facts = specs.flatMap((spec) => {
    const { name, isWeight } = spec;
    const [own, other] = cellsOf(spec);
    const isPlain = [own, other].every((value) => value && value.length <= LONGEST_VALUE && !value.includes(", "));
    const isShown = own === bundle.extras?.brands?.[card.index ?? -1];
    return isPlain && own !== other && !isShown && !isWeight ? `${name}${name.endsWith("?") ? "" : ":"} ${own}` : [];
  });
  return [
    ...(gap ? [interpolate(gap < 0 ? texts.cheaper : texts.dearer, { number })] : []),
    ...[...lighter, ...facts].slice(0, 1),
  ];
}
