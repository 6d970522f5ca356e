import { STRENGTH } from "../matching/matches.ts";
import type { Tag } from "../needs/tag.ts";
import { withNeeds } from "./joinNeeds.ts";
import { lazily } from "../../lib/memo.ts";
import type { Progress } from "../../lib/progress.ts";
import { languageOf } from "../../shop/language.ts";
import { listingsOf } from "../../shop/listing.ts";
import { readOnce } from "../../shop/readings.ts";
import type { Shop } from "../../shop/shop.ts";
import { type MatchedCandidate, matchedCandidates } from "../matching/matchedCandidates.ts";
import { classesOf, type ProductClass, typeNamer } from "./classify.ts";
import { GENERAL, kindsOf } from "./kinds.ts";
import { mainTypesOf, shopKind } from "./shopKind.ts";

/** Fewer products than this are sooner looked at than asked about. */
export const FEWEST_PRODUCTS = 3;

/** A question of the library. */
export type AdviceCandidate = MatchedCandidate & {
  needsFirst?: boolean;
  /** Per product: the question's place among those asked of it, or -1; and what the library takes it for. */
  suits: Int8Array;
  classes: (ProductClass | undefined)[];
};

/** The library's questions that suit any of the shop's products, matched to the catalog and read from the reviews. */
export function adviceCandidates(shop: Shop, needs: Tag[], progress: Progress): AdviceCandidate[] {
  const listings = listingsOf(shop.products, shop.productAttributes);
  const hasText =
    shop.reviewTexts.length > 0 || listings.some(({ description, tags }) => description || tags.length > 0);
  // A survey beside a bare list of products leaves nothing to match, and the library takes a moment to read.
  if (!shop.library || (!hasText && shop.shopperAttributes.length > 0)) return [];
  progress("Reading the catalog", 0);
  const language = languageOf(shop);
  const kinds = kindsOf(shop.library(), language);
  const classes = classesOf(shop);
  const usual = shopKind(shop, classes, kinds, language) ?? kinds.find(({ id }) => id === GENERAL);
  const suited = new Map<string, Pick<AdviceCandidate, "question" | "needsFirst" | "suits">>();
  const mainTypes = mainTypesOf(classes);
  const namer = lazily(() => typeNamer(kinds, language));
  classes.forEach((found, product) => {
    const named = usual?.needsFirst && !found?.type ? namer()(listings[product].title) : [];
    // With no question of the type, only this keeps a soap from among the supplements.
    if (named.length > 0 && named.every((each) => each.kind.id !== usual?.id)) return;
    const { kind = usual, type } = found ?? {};
    const likely = type ?? (kind && mainTypes.get(kind));
    // A product of no known type is also asked what most types are.
    const isAsked = (types: string[]) =>
      types.some((id) => id === likely?.id) || (!type && types.length >= (kind?.types.length ?? 0) / 2);
    kind?.questions
      .filter(({ types }) => !types || isAsked(types))
      .forEach(({ question }, place) => {
        const entry = suited.get(question.id) ?? {
          question,
          needsFirst: kind.needsFirst,
          suits: new Int8Array(classes.length).fill(-1),
        };
        entry.suits[product] = place;
        suited.set(question.id, entry);
      });
  });
  const entries = [...suited.values()].filter(
    ({ suits }) => suits.filter((place) => place >= 0).length >= FEWEST_PRODUCTS,
  );
  const asked = entries.map(({ question }) => question);
  const questions = readOnce(shop, ["joined needs", shop.reviewTexts, asked, needs], () =>
    withNeeds(asked, needs, shop),
  );
  return matchedCandidates(shop, questions, progress).map((candidate, index) => {
    const { suits, needsFirst } = entries[index];
    const isOwn = (product: number) => !needsFirst || candidate.question.advice?.must || suits[product] >= 0;
    const matches = candidate.matches.map((own) =>
      own.map((strength, product) => (isOwn(product) ? strength : STRENGTH.NO)),
    );
    return { ...candidate, matches, suits, needsFirst, classes };
  });
}
