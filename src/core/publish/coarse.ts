import { SCORE_PER_NAT } from "../../walk/bundle.ts";

/** Products whose popularity differs by up to about 28% may share a band. */
const BAND = SCORE_PER_NAT / 4;

/**
 * Blurs the beliefs: each keeps its band, and within a band only its order, which the list shows anyway.
 */
export function coarse(belief: number[]): number[] {
  const bands = Map.groupBy(
    [...new Set(belief)].toSorted((a, b) => a - b),
    (score) => Math.floor(score / BAND),
  );
  const spread = new Map(
    [...bands].flatMap(([band, scores]) =>
      scores.map((score, place) => [score, Math.floor(BAND * (band + (place + 0.5) / scores.length))]),
    ),
  );
  return belief.map((score) => spread.get(score) ?? 0);
}
