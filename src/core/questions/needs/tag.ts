import { answersInText, type Phrases } from "../../../walk/mentions.ts";
import type { Progress } from "../../lib/progress.ts";
import type { ReviewText } from "./corpus.ts";
import { readEachOnce } from "../../shop/readings.ts";
import type { Shop } from "../../shop/shop.ts";
import type { Candidate } from "../question.ts";

/** A need that a shopper can tick. */
export type Tag = {
  id: string;
  /** The ids that its phrases would have as tags of their own. Stored choices find it by these after the data changes. */
  aliases: string[];
  label: string;
  phrases: string[];
  /** Reviewers name it as what they use a product for. */
  purpose?: boolean;
};

/** `tag`, ticked by the others' phrases too. */
export function joined(tag: Tag, others: Tag[]): Tag {
  return { ...tag, phrases: [...new Set([tag, ...others].flatMap(({ phrases }) => phrases))] };
}

/** Per tag: the reviews that tick it. */
export function mentionsOf(tags: Phrases[], reviews: ReviewText[], progress: Progress, language?: string): number[][] {
  const match = answersInText(tags, language);
  const mentions = tags.map((): number[] => []);
  reviews.forEach(({ text }, review) => {
    progress("Tagging the reviews", review / reviews.length);
    for (const tag of match(text)) mentions[tag].push(review);
  });
  return mentions;
}

/** As `mentionsOf`, for a shop's reviews, which are read only once. */
export function reviewsSaying(shop: Shop, answers: Phrases[], progress: Progress, language?: string): Int32Array[] {
  const reviews = shop.reviewTexts;
  return readEachOnce(
    shop,
    answers.map(({ phrases, against, ignore }) => ({ phrases, against, ignore })),
    (answer) => ["mentions", reviews, answer, language],
    (unread) => mentionsOf(unread, reviews, progress, language).map((mentions) => Int32Array.from(mentions)),
  );
}

/** Per answer: the shoppers whose reviews give it. */
export function shoppersSaying(shop: Shop, answers: Phrases[], progress: Progress, language?: string): Set<number>[] {
  if (shop.reviewTexts.length === 0) return answers.map(() => new Set());
  // A test's part of the reviews is looked up in what was found in them all.
  const own = new Set(shop.reviewTexts);
  const whole = shop.readings?.reviews ?? [];
  const reviews = whole.filter((review) => own.has(review)).length === own.size ? whole : shop.reviewTexts;
  const counts = reviews.map((review) => own.has(review));
  return reviewsSaying({ ...shop, reviewTexts: reviews }, answers, progress, language).map((mentions) =>
    shoppersOf(
      mentions.filter((review) => counts[review]),
      reviews,
    ),
  );
}

export function shoppersOf(mentions: Iterable<number>, reviews: Pick<ReviewText, "shopper">[]): Set<number> {
  const shoppers = new Set<number>();
  for (const review of mentions) shoppers.add(reviews[review].shopper);
  return shoppers;
}

/** What each shopper ticked, given the shoppers whose reviews mention each tag. */
export function ticksOf({ reviewTexts, shopperIds }: Shop, mentioning: Set<number>[]): Omit<Candidate, "question"> {
  // Code 0 wrote nothing and code 1 ticks nothing; each further code is an earlier one's tags and one more.
  const read: (number[] | null)[] = [null, []];
  const codes = new Int32Array(shopperIds.length);
  for (const { shopper, text } of reviewTexts) if (text.trim() !== "") codes[shopper] = 1;
  mentioning.forEach((shoppers, answer) => {
    const extended = new Map<number, number>();
    for (const shopper of shoppers) {
      const code = extended.get(codes[shopper]) ?? read.push([...(read[codes[shopper]] ?? []), answer]) - 1;
      extended.set(codes[shopper], code);
      codes[shopper] = code;
    }
  });
  return { read, codes };
}
