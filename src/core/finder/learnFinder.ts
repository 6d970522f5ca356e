import type { Shop } from "../catalog/shop.ts";
import { InputError } from "../inputError.ts";
import { type Progress, stage } from "../progress.ts";
import { attributeCandidates } from "../questions/candidates.ts";
import { likesOf } from "../tree/likes.ts";
import type { Fit } from "./fit.ts";
import { LEARNERS } from "./learners.ts";
import type { Settings } from "./settings.ts";

/** Learns a whole finder from a shop: its questions, their order and the rankings. */
export async function learnFinder(shop: Shop, settings: Settings, progress: Progress): Promise<Fit> {
  if (shop.products.length === 0) throw new InputError("There are no products yet. Import a products file first.");
  progress("Reading the answers", 0);
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  if (likes.products.length === 0)
    throw new InputError("There is nothing to learn from yet. Import reviews or orders first.");

  // The language model is slow to load, so a shop without review text never does.
  const mined = shop.reviewTexts.length > 0 ? 0.4 : 0;
  const needs =
    mined > 0 ? (await import("../needs/learnNeeds.ts")).learnNeeds(shop, likes, stage(progress, 0, mined)) : undefined;
  const candidates = [...attributeCandidates(shop), ...(needs ? [needs.candidate] : [])];
  return {
    ...LEARNERS[settings.method]({ shop, likes, candidates, settings }, stage(progress, mined, 1)),
    productIds: shop.products.map(({ id }) => id),
    shoppers: likes.weights.filter((weight) => weight > 0).length,
    candidates: candidates.length,
    ownWords: needs?.ownWords,
  };
}
