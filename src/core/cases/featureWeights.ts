import type { Probe } from "./case.ts";
import type { Wish } from "./wish.ts";

/** `frequency` is the number of cases in the reference set that wished for the feature. */
export type FeatureWeight = { feature: string; stated: boolean; frequency: number; weight: number };

/**
 * Stated features weigh 1; others, their frequency / |reference set| (Arslan et al. 2002, §5). Orders and reviews
 * often state nothing, which would blind equation 2 to all but her own wishes, so then every feature weighs 1.
 */
export function featureWeights(
  features: readonly { id: string }[],
  wishes: Wish[],
  referenceSet: readonly Pick<Probe, "items">[],
): FeatureWeight[] {
  const wished = referenceSet.map(({ items }) => new Set(items.flat().map(({ feature }) => feature)));
  const frequencies = features.map(({ id }) => wished.filter((ids) => ids.has(id)).length);
  const isSilent = frequencies.every((frequency) => frequency === 0);
  return features.map(({ id }, at) => {
    const stated = wishes.some(({ feature }) => feature === id);
    const frequency = frequencies[at];
    return { feature: id, stated, frequency, weight: stated || isSilent ? 1 : frequency / referenceSet.length };
  });
}
