import { relaxations } from "../walk/relax.ts";
import { interpolate } from "../walk/texts.ts";
import { element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { bestAt, productList } from "./productList.ts";
import { inBrief, answeredIn } from "./answered.ts";
import { giveFacts } from "./cardFacts.ts";
import type { WidgetState } from "./state.ts";
import { withParts } from "./withParts.ts";

const MOST_WAYS = 3;

/** Fills `place` with the closest matches, grouped by the answers that they do not meet. */
export async function show(widget: WidgetState, place: HTMLElement): Promise<void> {
  // Any product may be closest, once an answer is dropped.
  await withParts(widget, (parts) => parts.load(widget.bundle));
  const { bundle, position, gone } = widget;
  const texts = prepare(widget);
  const answered = answeredIn(widget, position.turns);
  const ways = relaxations(bundle, position, (offer) => !gone.has(offer))
    .filter((way) => bestAt(widget, way.position, 1).length > 0)
    .slice(0, MOST_WAYS);

  const lots = ways.flatMap(({ dropped, position: relaxed }) => {
    const title = element("h3", {});
    const answers = dropped.map((turn) => inBrief(widget, answered[turn], position.turns[turn])).join(", ");
    const { list, more } = productList(widget, (top) => bestAt(widget, relaxed, top), {
      // A dropped answer is not shown as a reason.
      position: {
        ...relaxed,
        turns: relaxed.turns.map((turn, at) => (dropped.includes(at) ? { ...turn, reply: null } : turn)),
      },
      onCard: (card) => giveFacts(widget, card),
      onFill() {
        const number = bestAt(widget, relaxed, Infinity).length;
        // These have turned out to be gone as well.
        if (number === 0) void show(widget, place);
        title.textContent = interpolate(number === 1 ? texts.closestOne : texts.closest, { number, answers });
      },
    });
    return [title, list, element("div", "row", more)];
  });
  place.replaceChildren(element("p", { className: "notice", role: "status" }, texts.nothing), ...lots);
}
