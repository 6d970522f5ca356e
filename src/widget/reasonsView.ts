import { isFilter } from "../walk/fitting.ts";
import { type Reason, reasonsFor } from "../walk/reasons.ts";
import { interpolate } from "../walk/texts.ts";
import type { Position } from "../walk/walk.ts";
import { answeredIn, inBrief } from "./answered.ts";
import { element, isolated } from "./element.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

const MOST_REASONS = 3;

/** One of the shopper's answers, and what it says of a product. Every product that is shown fits a `filter`. */
export type ShownReason = Pick<Reason, "basis"> & { text: string; filter: boolean };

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
    if (!label) return [];
    return {
      basis,
      text: inBrief(widget, { question, labels: [label] }, given),
      filter: isFilter(widget.bundle, given.screen),
    };
  });
}

/** A tick is for what is known of the product. What was only learned from other shoppers says so. */
export function reasonsView({ texts }: WidgetState, reasons: ShownReason[]): HTMLElement[] {
  const textsOf = (wanted: Reason["basis"]) => reasons.flatMap(({ basis, text }) => (basis === wanted ? text : []));
  const answers = textsOf("often").slice(0, MOST_REASONS).join(", ");
  return [
    ...textsOf("fits").map((text) => element("span", {}, isolated(text))),
    ...(answers ? [element("i", {}, isolated(interpolate(texts.oftenChosen, { answers })))] : []),
  ];
}
