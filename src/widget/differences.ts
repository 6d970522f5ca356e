import type { Spec } from "../walk/extras.ts";
import { holds } from "../walk/rules.ts";
import { type EXTRA_TEXTS, interpolate } from "../walk/texts.ts";
import { noteOn } from "../walk/words.ts";
import { inBrief, shownWords } from "./answered.ts";
import { cardPrice } from "./market.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

const LONGEST_VALUE = 24;
const WEIGHT = /^(\d+(?:\.\d+)?) ?(kg|g|lbs?|oz)$/;
const NOTICEABLY = 0.95;

/**
 * How an alternative differs from the top pick: in its price, and in one thing more. That is its weight, a plain row of
 * the comparison, or else a feature, if possible one that has not been `said` of another.
 */
export function differences(
  widget: WidgetState,
  texts: typeof EXTRA_TEXTS,
  card: ProductTile,
  top: ProductTile,
  said: string[],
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
    const { name, isWeight, sorts } = spec;
    const [own, other] = cellsOf(spec);
    const isPlain = [own, other].every((value) => value && value.length <= LONGEST_VALUE && !value.includes(", "));
    const isShown = own === bundle.extras?.brands?.[card.index ?? -1];
    return isPlain && own !== other && !isShown && !isWeight && !sorts
      ? `${name}${name.endsWith("?") ? "" : ":"} ${own}`
      : [];
  });
  const features = featuresOver(widget, card, top).toSorted((a, b) => +said.includes(a) - +said.includes(b));
  return [
    ...(gap ? [interpolate(gap < 0 ? texts.cheaper : texts.dearer, { number })] : []),
    ...[...lighter, ...facts, ...features].slice(0, 1),
  ];
}

/** The boxes that the shopper left empty, which this product is known to suit and the top pick is not. */
function featuresOver(widget: WidgetState, { index = -1 }: ProductTile, top: ProductTile): string[] {
  const { bundle, position, language } = widget;
  return position.turns.flatMap(({ screen, reply }, turn) => {
    const { kind, facet, answers } = bundle.questions[screen.question];
    if (kind !== "tick-any" || facet !== undefined) return [];
    const { text, labels } = shownWords(widget, screen, position.turns.slice(0, turn));
    return screen.answers.flatMap((answer, place) => {
      const { matches } = answers[answer];
      if (!matches || reply?.includes(place) || !holds(matches, index) || holds(matches, top.index ?? -1)) return [];
      return (
        noteOn(bundle, screen, place, "reason", language) ??
        inBrief(widget, { question: text, labels: [labels[place]] }, { ...position.turns[turn], reply: [place] })
      );
    });
  });
}
