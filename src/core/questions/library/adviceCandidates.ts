import { indexOfMax } from "../../lib/numbers.ts";
import { mentionsOf, type Tag } from "../needs/tag.ts";
import { withNeeds } from "./joinNeeds.ts";
import { quietly } from "../../lib/progress.ts";
import { type Language, languageOf } from "../../shop/language.ts";
import { listingsOf } from "../../shop/listing.ts";
import type { Shop } from "../../shop/shop.ts";
import { type MatchedCandidate, matchedCandidates } from "../matching/matchedCandidates.ts";
import type { Question } from "../question.ts";
import { classify, type ProductClass } from "./classify.ts";
import { GENERAL, type Kind, kindsOf } from "./kinds.ts";

/** Fewer products than this are sooner looked at than asked about. */
export const FEWEST_PRODUCTS = 3;
/** A shop is of a kind where this share of its products are known to be; or this share of its reviews speak of it, and few of any other. */
const LEAST_USUAL = 0.25;
const LEAST_REVIEWED = 0.1;
const SAMPLED_REVIEWS = 1000;

/** A question of the library. `suits` has, for each product, its place among those asked of that product, or -1. */
export type AdviceCandidate = MatchedCandidate & { suits: Int8Array };

/** The library's questions that suit any of the shop's products, matched to the catalog and read from the reviews. */
export function adviceCandidates(shop: Shop, needs: Tag[] = []): AdviceCandidate[] {
  const listings = listingsOf(shop.products, shop.productAttributes);
  const hasText =
    shop.reviewTexts.length > 0 || listings.some(({ description, tags }) => description || tags.length > 0);
  // A survey beside a bare list of products leaves nothing to match, and the library takes a moment to read.
  if (!shop.library || (!hasText && shop.shopperAttributes.length > 0)) return [];
  const language = languageOf(shop);
  const kinds = kindsOf(shop.library(), language);
  const classes = classify(listings, kinds, language);
  const usual = usualKind(classes) ?? reviewedKind(shop, kinds, language) ?? kinds.find(({ id }) => id === GENERAL);
  const suited = new Map<string, { question: Question; suits: Int8Array }>();
  classes.forEach((found, product) => {
    const { kind = usual, type } = found ?? {};
    // A product of no known type is asked what most types are.
    const isAsked = (types: string[]) =>
      type ? types.includes(type.id) : types.length >= (kind?.types.length ?? 0) / 2;
    kind?.questions
      .filter(({ types }) => !types || isAsked(types))
      .forEach(({ question }, place) => {
        const entry = suited.get(question.id) ?? { question, suits: new Int8Array(classes.length).fill(-1) };
        entry.suits[product] = place;
        suited.set(question.id, entry);
      });
  });
  const entries = [...suited.values()].filter(
    ({ suits }) => suits.filter((place) => place >= 0).length >= FEWEST_PRODUCTS,
  );
  const questions = withNeeds(
    entries.map(({ question }) => question),
    needs,
    shop,
  );
  return matchedCandidates(shop, questions, quietly).map((candidate, index) => ({
    ...candidate,
    suits: entries[index].suits,
  }));
}

/** What a product that the library does not know is taken for, in a shop that it does. */
function usualKind(classes: (ProductClass | undefined)[]): Kind | undefined {
  const byKind = [
    ...Map.groupBy(
      classes.flatMap((found) => found?.kind ?? []),
      (kind) => kind,
    ).values(),
  ];
  const [most = []] = byKind.toSorted((a, b) => b.length - a.length);
  return most.length >= LEAST_USUAL * classes.length ? most[0] : undefined;
}

/** Where the products' names tell nothing, their reviews may. */
function reviewedKind({ reviewTexts }: Shop, kinds: Kind[], language: Language): Kind | undefined {
  const stride = Math.ceil(reviewTexts.length / SAMPLED_REVIEWS);
  const sample = reviewTexts.filter((_, review) => review % stride === 0);
  const subjects = kinds.map(({ about }) => ({ phrases: about }));
  const counts = mentionsOf(subjects, sample, quietly, language).map(({ length }) => length);
  const [most, next] = counts.toSorted((a, b) => b - a);
  return most > Math.max(LEAST_REVIEWED * sample.length, 2 * next) ? kinds[indexOfMax(counts)] : undefined;
}
