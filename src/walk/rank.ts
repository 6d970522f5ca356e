import { type Bundle, SCORE_PER_NAT } from "./bundle.ts";
import { withCodes } from "./fitting.ts";
import type { Position } from "./walk.ts";

/** Each product's belief plus the evidence of the answers given. */
export function scores(bundle: Bundle, { path, turns, offers }: Position): Int32Array {
  const totals = Int32Array.from(bundle.steps[path[path.length - 1]].scores ?? bundle.belief);
  for (const { screen, reply } of turns) {
    if (!reply) continue;
    const { facet, answers } = bundle.questions[screen.question];
    if (facet !== undefined) {
      const preferred = withCodes(bundle, offers, facet, answers[screen.answers[reply[0]]].prefers);
      for (const product of new Set(preferred.map((offer) => bundle.offers[offer].product)))
        totals[product] += SCORE_PER_NAT;
      continue;
    }
    screen.answers.forEach((index, place) => {
      const answer = answers[index];
      const evidence = reply.includes(place) ? answer.evidence : answer.unticked;
      const weight = screen.weights[place];
      if (evidence)
        for (let product = 0; product < totals.length; product++) totals[product] += weight * evidence[product];
    });
  }
  return totals;
}

/** The best `top` products that fit, as indexes into the bundle. Ties fall in id order. */
export function rank(bundle: Bundle, position: Position, top: number): number[] {
  const totals = scores(bundle, position);
  const fitting: number[] = [];
  for (const offer of position.offers) {
    const { product } = bundle.offers[offer];
    if (product !== fitting.at(-1)) fitting.push(product);
  }
  const lowest = new Int32Array(fitting.map((product) => totals[product])).toSorted()[
    Math.max(0, fitting.length - top)
  ];
  return fitting
    .filter((product) => totals[product] >= lowest)
    .toSorted((a, b) => totals[b] - totals[a])
    .slice(0, top);
}
