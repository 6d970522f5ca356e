import type { Shop } from "../catalog/shop.ts";
import { InputError } from "../inputError.ts";
import { type Progress, stage } from "../progress.ts";
import { attributeCandidates } from "../questions/candidates.ts";
import { likesOf } from "../tree/likes.ts";
import type { Fit, Lesson } from "./fit.ts";
import { LEARNERS } from "./learners.ts";
import type { Settings } from "./settings.ts";

/** Learns a whole finder from a shop: its questions, their order and the rankings. */
export async function learnFinder(shop: Shop, settings: Settings, progress: Progress): Promise<Fit> {
  const reading = shop.reviewTexts.length > 0 ? 0.4 : 0;
  return fitOf(await lessonOf(shop, settings, stage(progress, 0, reading)), stage(progress, reading, 1));
}

/** The likes and the possible questions, which every method shares. */
export async function lessonOf(shop: Shop, settings: Settings, progress: Progress): Promise<Lesson> {
  if (shop.products.length === 0) throw new InputError("There are no products yet. Import a products file first.");
  progress("Reading the answers", 0);
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  // The language model is slow to load, so a shop without review text never does.
  const needs =
    shop.reviewTexts.length > 0
      ? (await import("../needs/learnNeeds.ts")).learnNeeds(shop, likes, progress)
      : undefined;
  const candidates = [...attributeCandidates(shop), ...(needs ? [needs.candidate] : [])];
  return { shop, likes, candidates, settings, ownWords: needs?.ownWords };
}

export function fitOf(lesson: Lesson, progress: Progress): Fit {
  const { shop, likes, candidates, settings, ownWords } = lesson;
  if (likes.products.length === 0 && settings.method !== "evidence") {
    throw new InputError("This method needs something to learn from. Import reviews or orders first.");
  }
  const learned = LEARNERS[settings.method](lesson, progress);
  return {
    ...learned,
    steps: learned.steps.map((step, index) => ({ ...step, id: `s${index}` })),
    productIds: shop.products.map(({ id }) => id),
    shoppers: likes.weights.reduce((count, weight) => count + Number(weight > 0), 0),
    candidates: candidates.length,
    ownWords,
  };
}
