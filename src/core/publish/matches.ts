import { type BundleAnswer, EVIDENCE_PER_NAT } from "../../walk/bundle.ts";
import type { BundleRule } from "../../walk/rules.ts";
import { conditionsOf, correctionOf } from "../finder/corrections.ts";
import { range } from "../lib/numbers.ts";
import { isYes, liftOf, STRENGTH, strengthsOf } from "../questions/matching/matches.ts";
import { textHashesOf } from "../questions/matching/passages.ts";
import { idsOf } from "../questions/question.ts";
import { offersOf } from "../shop/facets.ts";
import { isSellable } from "../shop/product.ts";
import { conditionJudge } from "./answerConditions.ts";
import { offerSet } from "./rules/withRules.ts";
import type { BundleSources } from "./toBundle.ts";

/**
 * The strengths by question, answer and product of today's catalog; none for a question that is not matched. The fit's
 * hold where a product's text is unchanged, and the merchandiser's word overrules them.
 */
export function currentMatches({ fit, curation, storefront }: BundleSources): Int8Array[][] {
  const { products } = storefront;
  const matched = fit.questions.filter(({ advice }) => advice);
  if (matched.length === 0) return fit.questions.map(() => []);
  const learnedAt = new Map(fit.productIds.map((id, place) => [id, place]));
  const places = textHashesOf(storefront).map((hash, product) => {
    const place = learnedAt.get(products[product].id) ?? -1;
    return fit.textHashes?.[place] === hash ? place : -1;
  });
  const fresh = strengthsOf(
    storefront,
    matched,
    range(products.length).filter((product) => places[product] < 0),
  );
  const judgeBy = conditionJudge(storefront);
  return fit.questions.map((question) =>
    (fresh[matched.indexOf(question)] ?? []).map((strengths, index) => {
      const answer = question.answers[index];
      const corrections = idsOf(answer).map((id) => correctionOf(curation.corrections, question.id, id));
      const confirmed = new Set(corrections.flatMap((correction) => correction?.confirmed ?? []));
      const rejected = corrections.map((correction) => new Set(correction?.rejected));
      // A merged answer is rejected as itself, or in all of its parts.
      const isRejected = (id: string) =>
        rejected[0].has(id) || (rejected.length > 1 && rejected.slice(1).every((ids) => ids.has(id)));
      const must = question.advice?.must;
      const deciding = judgeBy(conditionsOf(curation.corrections, question.id, answer), must);
      return strengths.map((strength, product) => {
        const { id } = products[product];
        if (isRejected(id)) return STRENGTH.NO;
        if (confirmed.has(id)) return STRENGTH.CONFIRMED;
        const read = answer.strengths?.[places[product]] ?? strength;
        const condition = deciding(product);
        // An ingredient overrules a tag, even one that the merchandiser has named.
        if (!condition || (must && read === STRENGTH.NO)) return read;
        return condition.suits ? STRENGTH.CONFIRMED - 1 : STRENGTH.NO;
      });
    }),
  );
}

/** What the matches put into a bundle: for each answer its ticks and its evidence, and a rule for each must-have. */
export function bundledMatches(sources: BundleSources) {
  const { fit, curation, storefront } = sources;
  const matches = currentMatches(sources);
  const learnedAt = new Map(fit.productIds.map((id, place) => [id, place]));
  const sellable = storefront.products.flatMap((product, index) =>
    isSellable(product) ? { product: index, place: learnedAt.get(product.id) ?? -1 } : [],
  );
  const setOf = (test: (each: (typeof sellable)[number]) => boolean) =>
    offerSet(range(sellable.length).filter((at) => test(sellable[at])));

  const ruled = new Set(curation.rules.map(({ place }) => place !== "finder" && "question" in place && place.question));
  const answers = matches.map((byAnswer, question) =>
    byAnswer.map((today, index): Partial<BundleAnswer> => {
      const { evidence, strengths = [], oftenChosen } = fit.questions[question].answers[index];
      const { id, source } = fit.questions[question];
      const often = new Set(oftenChosen);
      const surplus = (place: number) => (evidence?.[place] ?? 0) - EVIDENCE_PER_NAT * liftOf(strengths[place] ?? 0);
      // A new product stands where a middling one would with the same match.
      const usual = Float64Array.from(strengths, (_, place) => surplus(place)).toSorted()[strengths.length >> 1] ?? 0;
      return {
        matches: setOf(({ product }) => isYes(today[product])),
        // What only reviews support, and what the merchandiser wrote or may have given rules, is always offered.
        matchesOnly:
          (source === "library" && evidence && often.size === 0 && strengths.some(isYes) && !ruled.has(id)) ||
          undefined,
        often:
          often.size > 0
            ? setOf(({ product, place }) => often.has(place) && today[product] !== STRENGTH.NO)
            : undefined,
        evidence:
          evidence &&
          sellable.map(({ product, place }) =>
            Math.round((place < 0 ? usual : surplus(place)) + EVIDENCE_PER_NAT * liftOf(today[product])),
          ),
      };
    }),
  );

  const offers = fit.questions.some(({ advice }) => advice?.must) ? offersOf(storefront) : [];
  const mustHaves = matches.flatMap((byAnswer, question) =>
    (fit.questions[question].advice?.must ? byAnswer : []).map((today, answer): BundleRule => ({
      action: "require",
      answers: [[question, answer]],
      ...offerSet(range(offers.length).filter((offer) => isYes(today[offers[offer].product]))),
    })),
  );
  return { answers, mustHaves };
}
