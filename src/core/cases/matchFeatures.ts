import { labelIn } from "../flowchart/answerEdits.ts";
import { firstOfEach } from "../lib/firstOfEach.ts";
import { currentMatches } from "../publish/matches.ts";
import type { BundleSources } from "../publish/toBundle.ts";
import { isYes, STRENGTH } from "../questions/matching/matches.ts";
import { idsOf } from "../questions/question.ts";
import { placesById } from "../shop/product.ts";
import { matchFeatureId } from "../shop/wish.ts";
import { YES_VALUE } from "./feature.ts";
import type { ItemFeature, Items } from "./items.ts";

/** `parts` are the ids that the answers merged into it had as features. */
export type MatchFeature = ItemFeature & { parts: string[] };

/**
 * A feature for each answer of a finder's advice questions and must-haves, like the paper's "TV" or "mini-bar". A
 * product has it where the finder would show a tick. What lies outside the finder has none.
 */
export function matchFeatures(finder: BundleSources, { products, variants }: Items): MatchFeature[] {
  const { fit, curation, storefront } = finder;
  const placeOf = placesById(storefront.products);
  const places = products.map(({ id }) => placeOf.get(id) ?? -1);
  const owners = Int32Array.from(variants, ({ product }) => product);
  const features = currentMatches(finder).flatMap((byAnswer, at) => {
    const { id, text, answers, advice } = fit.questions[at];
    return byAnswer.map((inFinder, answer): MatchFeature => {
      const strengths = Int8Array.from(places, (place) => (place < 0 ? STRENGTH.UNKNOWN : inFinder[place]));
      const ofProduct = Int32Array.from(strengths, (strength) => Number(isYes(strength)));
      const [own, ...parts] = idsOf(answers[answer]).map((part) => matchFeatureId(id, part));
      return {
        id: own,
        parts,
        name: labelIn(curation, id)(answers[answer]),
        about: "product",
        answers: { question: curation.wording[id]?.text ?? text, must: advice?.must ?? false },
        levels: [YES_VALUE],
        role: "other",
        values: [null, [YES_VALUE.key]],
        strengths,
        ofProduct,
        ofVariant: owners.map((product) => ofProduct[product]),
      };
    });
  });
  return firstOfEach(features, ({ id }) => id);
}
