import type { Bundle } from "../../../walk/bundle.ts";
import { FINDER_TEXTS } from "../../../walk/texts.ts";
import { wordsOn } from "../../../walk/words.ts";
import type { Fit } from "../../finder/fit.ts";
import { exitLabels } from "../../publish/outline.ts";
import { byText } from "../../lib/text.ts";
import { usedFinder, type Visit } from "../../shop/visit.ts";

/** The visits that came to a step while it asked this question, and those that stopped there with questions left. */
export type StepCount = { step: string; asks: string; reached: number; left: number };

export type Funnel = Record<"shown" | "used" | "finished" | "clicked" | "carted" | "bought", number>;

export type Traffic = { funnel: Funnel; steps: StepCount[] };

export type StepTraffic = { id: string; question?: string; after?: string; reached: number; left: number };

/** Only logged visits count: those known from orders alone would make it look as if nobody ever left. */
export function trafficOf(visits: Visit[]): Traffic | null {
  const shown = visits.filter(({ logged, steps }) => logged && steps.length > 0);
  if (shown.length === 0) return null;
  const counts = new Map<string, StepCount>();
  // Visits that went the same way share their trail.
  for (const [steps, alike] of Map.groupBy(shown, (visit) => visit.steps)) {
    steps.forEach((step, place) => {
      const asks = alike[0].asks[place];
      const key = JSON.stringify([step, asks]);
      const count = counts.get(key) ?? { step, asks, reached: 0, left: 0 };
      count.reached += alike.length;
      if (place === steps.length - 1) count.left += alike.filter(({ finished }) => !finished).length;
      counts.set(key, count);
    });
  }
  const those = (did: (visit: Visit) => boolean) => shown.filter(did).length;
  const funnel = {
    shown: shown.length,
    used: those(usedFinder),
    finished: those(({ finished, turns }) => finished && turns.length > 0),
    clicked: those(({ clicked }) => clicked.length > 0),
    carted: those(({ carted }) => carted.length > 0),
    bought: those((visit) => visit.bought && usedFinder(visit)),
  };
  return { funnel, steps: [...counts.values()] };
}

/** Lays the counts on today's flowchart, busiest first. `gone` steps have since been cut, or ask something else. */
export function trafficOn(counts: StepCount[], fit: Fit, bundle: Bundle): { steps: StepTraffic[]; gone: number } {
  const numberOf = new Map(fit.steps.map(({ id }, number) => [id, number]));
  const after = waysIn(bundle);
  const busiest = counts.toSorted((a, b) => b.reached - a.reached || byText(a.step, b.step));
  const steps = busiest.flatMap(({ step: id, asks, reached, left }) => {
    const number = numberOf.get(id);
    if (number === undefined) return [];
    const { screen } = bundle.steps[number];
    if (asks !== (screen ? fit.questions[screen.question].id : "")) return [];
    const question = screen && wordsOn(bundle, screen, []).text;
    return { id, question, after: after.get(number), reached, left };
  });
  return { steps, gone: counts.length - steps.length };
}

/** For each step, the answers that lead to it, such as "Road › Commuting". A question that all go on from is left out. */
function waysIn(bundle: Bundle): Map<number, string> {
  const ways = new Map([[0, ""]]);
  for (const [step, way] of ways) {
    const { screen, next, unsure } = bundle.steps[step];
    if (!screen) continue;
    const labels = exitLabels(bundle, screen);
    const exits = next.map((to, exit) => ({ to, label: labels[exit] }));
    if (unsure !== undefined) exits.push({ to: unsure, label: FINDER_TEXTS.notSure });
    const branches = Map.groupBy(exits, ({ to }) => to);
    for (const [to, some] of branches) {
      const said = branches.size > 1 ? some.map(({ label }) => label).join(" or ") : "";
      if (!ways.has(to)) ways.set(to, [way, said].filter(Boolean).join(" › "));
    }
  }
  return ways;
}
