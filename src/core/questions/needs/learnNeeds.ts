import type { Shop } from "../../shop/shop.ts";
import { lazily } from "../../lib/memo.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { type Candidate, MIN_SHOPPERS, TEXT_COLUMN } from "../question.ts";
import { type Likes, likesOf, likesOfShopper } from "../../shop/likes.ts";
import { priceOf } from "../../shop/product.ts";
import { catalogText, readOnce } from "../../shop/readings.ts";
import { corpusOf, sampleOf } from "./corpus.ts";
import { learnOwnWords, type OwnWords } from "./learnOwnWords.ts";
import { reviewAnalysisOf } from "./reviewAnalysis.ts";
import { mentionsOf, shoppersSaying, type Tag, ticksOf } from "./tag.ts";
import { chosenTags } from "./tagChoices.ts";
import type { MinedReviews } from "./tagList.ts";
import { topicsOf } from "./topics.ts";

/** The question that a shop's review text can ask, if it holds any needs. */
export async function learnNeeds(
  shop: Shop,
  likes: Likes,
  progress: Progress,
): Promise<{ candidate: Candidate; tags: Tag[]; ownWords: OwnWords } | undefined> {
  const { inputs, reviews, analysis, tags: mined } = await mine(shop, likes, stage(progress, 0, 0.6));
  const tags = chosenTags(mined, shop.tagChoices.tags).tags.filter(({ choice }) => !choice.banned);
  const boxes = shop.tagChoices.topics
    ? readOnce(shop, ["topics", ...inputs, tags], () =>
        topicsOf(tags, mentionsOf(tags, reviews(), stage(progress, 0.6, 0.7)), reviews()),
      )
    : tags;
  const candidate = candidateOf(shop, boxes, stage(progress, 0.7, 0.85));
  if (candidate.question.answers.length === 0) return undefined;
  const ownWords = readOnce(shop, ["own words", ...inputs, shop.products.map(priceOf)], () =>
    learnOwnWords(analysis(), shop, stage(progress, 0.85, 1)),
  );
  return { candidate, tags, ownWords };
}

/** The same tags as `learnNeeds` finds, before the merchandiser's choices, with the reviews that they rest on. */
export async function mineReviews(shop: Shop, progress: Progress): Promise<MinedReviews> {
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  const { reviews, english, tags } = await mine(shop, likes, stage(progress, 0, 0.8));
  const phrases = tags.flatMap((tag) => tag.phrases);
  const mentions = mentionsOf(
    phrases.map((phrase) => ({ phrases: [phrase] })),
    reviews(),
    stage(progress, 0.8, 1),
  );
  return {
    english,
    written: shop.reviewTexts.length,
    reviews: reviews(),
    tags,
    mentions: new Map(phrases.map((phrase, index) => [phrase, mentions[index]])),
  };
}

async function mine(shop: Shop, likes: Likes, progress: Progress) {
  const { reviewTexts, shopperIds } = shop;
  const inputs = [
    reviewTexts,
    reviewTexts.map(({ shopper }) => shopperIds[shopper]),
    reviewTexts.map(({ shopper, product }) => likesOfShopper(likes, shopper).includes(product)),
    ...catalogText(shop),
    shop.library?.(),
  ];
  const reviews = lazily(() => sampleOf(shop));
  const analysis = lazily(() => reviewAnalysisOf(corpusOf(reviews(), stage(progress, 0, 0.4)), shop, likes));
  const reading = shop.readings?.at<Pick<MinedReviews, "english" | "tags">>(["tags", ...inputs]);
  let mined = reading?.value;
  if (!mined) {
    // The grammar's model is slow to load, so only text that is new loads it.
    const { isEnglishCorpus, mineTags } = await import("./mineTags.ts");
    mined = { english: isEnglishCorpus(analysis().corpus), tags: mineTags(analysis(), stage(progress, 0.4, 1)) };
    reading?.keep(mined);
  }
  return { inputs, reviews, analysis, ...mined };
}

function candidateOf(shop: Shop, tags: Tag[], progress: Progress): Candidate {
  const offered = shoppersSaying(shop, tags, progress)
    .map((shoppers, index) => ({ tag: tags[index], shoppers }))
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
