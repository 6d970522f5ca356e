import { relaxations } from "../walk/relax.ts";
import { interpolate } from "../walk/texts.ts";
import { element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { bestAt, productList } from "./productList.ts";
import { inBrief, answeredIn } from "./answered.ts";
import type { WidgetState } from "./state.ts";

const MOST_WAYS = 3;

/** Fills `place` with the closest matches, each lot under the answers that it does without. */
export function show(visit: WidgetState, place: HTMLElement): void {
  const { bundle, position, gone } = visit;
  const texts = prepare(visit);
  const answered = answeredIn(visit, position.turns);
  const ways = relaxations(bundle, position, (offer) => !gone.has(offer))
    .filter((way) => bestAt(visit, way.position, 1).length > 0)
    .slice(0, MOST_WAYS);

  const lots = ways.flatMap(({ dropped, position: relaxed }) => {
    const title = element("h3", {});
    const answers = dropped.map((turn) => inBrief(visit, answered[turn], position.turns[turn])).join(", ");
    const { list, more } = productList(visit, (top) => bestAt(visit, relaxed, top), {
      // An answer that is done without is no reason.
      position: {
        ...relaxed,
        turns: relaxed.turns.map((turn, at) => (dropped.includes(at) ? { ...turn, reply: null } : turn)),
      },
      onFill() {
        const number = bestAt(visit, relaxed, Infinity).length;
        // These have turned out to be gone as well.
        if (number === 0) show(visit, place);
        title.textContent = interpolate(number === 1 ? texts.closestOne : texts.closest, { number, answers });
      },
    });
    return [title, list, element("div", "row", more)];
  });
  place.replaceChildren(element("p", { className: "notice", role: "status" }, texts.nothing), ...lots);
}
