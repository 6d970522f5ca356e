import { isFilter } from "../walk/fitting.ts";
import { type Reason, reasonsFor } from "../walk/reasons.ts";
import { interpolate } from "../walk/texts.ts";
import type { Position } from "../walk/walk.ts";
import { noteOn } from "../walk/words.ts";
import { answeredIn, inBrief } from "./answered.ts";
import { element, isolated } from "./element.ts";
import { prepare } from "./extraKit.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

const MOST_REASONS = 3;

/**
 * One of the shopper's answers, and what it says of a product. Every product that is shown fits a `filter`. `worded` is
 * how the merchandiser says that a product suits it.
 */
export type ShownReason = Pick<Reason, "basis"> & { text: string; worded?: string; filter: boolean };

/** Says on a card which answers speak for it. Filters are left out, since they speak for every card alike. */
export function giveReasons(widget: WidgetState, card: ProductTile): void {
  card.reasons = shownReasons(widget, card.position, card.index);
  const telling = card.reasons.filter(({ filter, basis }) => basis && !filter).slice(0, MOST_REASONS);
  card.why.replaceChildren(...reasonsView(widget, telling));
}

/** Every answer that was chosen, the strongest for this product first. */
function shownReasons(widget: WidgetState, position?: Position, product?: number): ShownReason[] {
  if (!position || product === undefined) return [];
  const answered = answeredIn(widget, position.turns);
  return reasonsFor(widget.bundle, position, product).flatMap(({ turn, place, basis }) => {
    const { question, labels } = answered[turn];
    const given = position.turns[turn];
    const label = labels?.[given.reply?.indexOf(place) ?? -1];
    // That a bike is a bike is no reason to choose it.
    if (!label || widget.bundle.questions[given.screen.question].role === "type") return [];
    return {
      basis,
      text: inBrief(widget, { question, labels: [label] }, given),
      worded: noteOn(widget.bundle, given.screen, place, "reason", widget.language),
      filter: isFilter(widget.bundle, given.screen),
    };
  });
}

/** A tick is for what is known of the product. What was only learned from other shoppers says so. */
export function reasonsView(widget: WidgetState, reasons: ShownReason[]): HTMLElement[] {
  const texts = prepare(widget);
  const having = (wanted: Reason["basis"]) => reasons.filter(({ basis }) => basis === wanted);
  const answers = having("often")
    .slice(0, MOST_REASONS)
    .map(({ text }) => text)
    .join(", ");
  return [
    ...having("fits").map(({ text, worded = text }) => element("span", {}, isolated(worded))),
    ...(answers ? [element("i", {}, isolated(interpolate(texts.oftenChosen, { answers })))] : []),
  ];
}
