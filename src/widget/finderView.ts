import { button, element } from "./element.ts";
import { complete } from "./loadBundle.ts";
import { loadExtra } from "./loadExtra.ts";
import type { Card } from "./productView.ts";
import { questionView } from "./questionView.ts";
import { resultsView } from "./resultsView.ts";
import { trailView } from "./trailView.ts";
import type { Visit } from "./visit.ts";

export function finderView(visit: Visit): { view: HTMLElement; cards: Card[] } {
  const { bundle, position, texts } = visit;
  const question = position.pending[0] && questionView(visit);
  if (question && bundle.extras?.ownWords && !position.turns[0] && !visit.words) {
    const describe = async () => (await complete(bundle)) && (await loadExtra("words"))?.open(visit, question);
    question.lastChild?.appendChild(button("quiet", describe, texts.describe));
    if (visit.draft) void describe();
  }
  const { view, cards } = resultsView(visit);
  return {
    view: element("div", {}, trailView(visit), question, view, bundle.madeUp && element("p", "note", texts.madeUp)),
    cards,
  };
}
