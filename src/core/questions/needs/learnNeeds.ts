import type { Shop } from "../../shop/shop.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { type Candidate, MIN_SHOPPERS, TEXT_COLUMN } from "../question.ts";
import { type Likes, likesOf } from "../../shop/likes.ts";
import { corpusOf } from "./corpus.ts";
import { learnOwnWords, type OwnWords } from "./learnOwnWords.ts";
import { isEnglishCorpus, mineTags } from "./mineTags.ts";
import { reviewAnalysisOf } from "./reviewAnalysis.ts";
import { mentionsOf, shoppersOf, type Tag, ticksOf } from "./tag.ts";
import { chosenTags } from "./tagChoices.ts";
import type { MinedReviews } from "./tagList.ts";
import { topicsOf } from "./topics.ts";

/** The question that a shop's review text can ask, if it holds any needs. */
export function learnNeeds(
  shop: Shop,
  likes: Likes,
  progress: Progress,
): { candidate: Candidate; tags: Tag[]; ownWords: OwnWords } | undefined {
  const { analysis, tags: mined } = mine(shop, likes, stage(progress, 0, 0.6));
  const { reviews } = analysis.corpus;
  const tags = chosenTags(mined, shop.tagChoices.tags).tags.filter(({ choice }) => !choice.banned);
  const boxes = shop.tagChoices.topics
    ? topicsOf(tags, mentionsOf(tags, reviews, stage(progress, 0.6, 0.7)), reviews)
    : tags;
  const candidate = candidateOf(shop, boxes, stage(progress, 0.7, 0.85));
  if (candidate.question.answers.length === 0) return undefined;
  return { candidate, tags, ownWords: learnOwnWords(analysis, shop, stage(progress, 0.85, 1)) };
}

/** The same tags as `learnNeeds` finds, before the merchandiser's choices, with the reviews that they rest on. */
export function mineReviews(shop: Shop, progress: Progress): MinedReviews {
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  const { analysis, tags } = mine(shop, likes, stage(progress, 0, 0.8));
  const { reviews } = analysis.corpus;
  const phrases = tags.flatMap((tag) => tag.phrases);
  const mentions = mentionsOf(
    phrases.map((phrase) => ({ phrases: [phrase] })),
    reviews,
    stage(progress, 0.8, 1),
  );
  return {
    english: isEnglishCorpus(analysis.corpus),
    written: shop.reviewTexts.length,
    reviews,
    tags,
    mentions: new Map(phrases.map((phrase, index) => [phrase, mentions[index]])),
  };
}

function mine(shop: Shop, likes: Likes, progress: Progress) {
  const analysis = reviewAnalysisOf(corpusOf(shop, stage(progress, 0, 0.4)), shop, likes);
  return { analysis, tags: mineTags(analysis, stage(progress, 0.4, 1)) };
}

function candidateOf(shop: Shop, tags: Tag[], progress: Progress): Candidate {
  const { reviewTexts } = shop;
  const offered = mentionsOf(tags, reviewTexts, progress)
    .map((mentions, index) => ({ tag: tags[index], shoppers: shoppersOf(mentions, reviewTexts) }))
    .filter(({ shoppers }) => shoppers.size >= MIN_SHOPPERS);
  return {
    question: {
      id: "reviews:needs",
      kind: "tick-any",
      text: "What matters to you?",
      source: "reviews",
      column: TEXT_COLUMN,
      type: "list",
      answers: offered.map(({ tag: { id, label, phrases } }) => ({ id, label, phrases })),
    },
    ...ticksOf(
      shop,
      offered.map(({ shoppers }) => shoppers),
    ),
  };
}
