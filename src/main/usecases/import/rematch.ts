import { mentionMatcher, nameOf } from "../../../core/ingest/mentions.ts";
import type { Matches } from "../../../core/ingest/orderRecord.ts";
import { orderStateOf } from "../../../core/ingest/orderState.ts";
import type { ReferableProduct } from "../../../core/ingest/productMatcher.ts";
import { counted, keyOf } from "../../../core/lib/text.ts";
import { erasedReviewTest, erasedTest } from "../../store/erased.ts";
import { emailLinks, shopperRowLookup } from "../../store/ids.ts";
import { readResolved } from "../../store/importChoices.ts";
import { mentionWriter, readMentions, type StoredMention } from "../../store/mentions.ts";
import { mergeShoppers } from "../../store/mergeShoppers.ts";
import { ordersMentioning, orderWriter } from "../../store/orders.ts";
import type { Project } from "../../store/project.ts";
import { reviewWriter, takeReviews } from "../../store/reviews.ts";
import { readMatchable } from "./mentions.ts";
import { ANONYMOUS, anonymousId } from "./reviews.ts";
import { moveSpamMemory } from "./spamMemory.ts";

type Moved = StoredMention & { to?: ReferableProduct };

/**
 * After the catalog or the merchandiser's matches have changed, gives each stored line and review the product that it
 * now stands for. The names that are `reopened` do not keep the product that they had.
 */
export function rematch(project: Project, reopened: string[] = []): { changed: boolean; notes: string[] } {
  const stored = readMentions(project);
  if (stored.length === 0) return { changed: false, notes: [] };
  const match = mentionMatcher(
    readMatchable(project),
    readResolved(project),
    stored.map(({ mention }) => mention),
  );
  const keys = new Set(reopened.map(keyOf));
  const moved = new Map<number, Moved>();
  for (const each of stored) {
    const { product: to, variant } = match(each.mention, keys.has(keyOf(nameOf(each.mention))) ? null : each.product);
    const product = to?.row ?? null;
    if (product !== each.product || variant !== each.variant) moved.set(each.row, { ...each, product, variant, to });
  }
  if (moved.size === 0) return { changed: false, notes: [] };

  const write = mentionWriter(project);
  for (const each of moved.values()) write(each);
  const before = new Map(stored.map((each) => [each.row, each]));
  const matches: Matches = (mention) => moved.get(mention) ?? before.get(mention) ?? { product: null, variant: null };
  const writer = orderWriter(project);
  let orders = 0;
  for (const order of ordersMentioning(project, [...moved.keys()])) {
    const { result } = writer.save(order, orderStateOf(order.records, matches), order);
    if (result && result !== "same") orders++;
  }
  const reviews = moveReviews(
    project,
    new Map([...moved].filter(([row, { product }]) => product !== before.get(row)?.product)),
  );
  const some = Object.entries({ order: orders, review: reviews }).flatMap(([noun, count]) =>
    count > 0 ? counted(count, `earlier ${noun}`) : [],
  );
  return { changed: true, notes: some.length > 0 ? [`Matched to products anew: ${some.join(" and ")}.`] : [] };
}

/** Gives their number. */
function moveReviews(project: Project, moved: Map<number, Moved>): number {
  moveSpamMemory(project, new Map(Array.from(moved, ([row, { product }]) => [row, product])));
  const taken = takeReviews(project, [...moved.keys()]);
  if (taken.length === 0) return 0;
  const [matched, waiting] = [reviewWriter(project, "reviews"), reviewWriter(project, "unmatched_reviews")];
  const [rowOfId, { rename }, erased] = [shopperRowLookup(project), emailLinks(project), erasedTest(project)];
  const isErased = erasedReviewTest(project);
  const merged = new Map<number, number>();
  for (const { name, mention: row, ...content } of taken) {
    const { to, mention } = moved.get(row) ?? {};
    const review = { ...content, product: to?.row ?? row };
    // An anonymous reviewer's id goes by the product, and another export may have brought the same review.
    const id =
      mention && ANONYMOUS.test(name) ? name.replace(ANONYMOUS, anonymousId({ product: to, mention }, review)) : name;
    if (isErased?.(review) || erased?.(["shopper", id])) continue;
    const twin = id === name ? undefined : rowOfId(id, false);
    if (twin) merged.set(review.shopper, twin);
    else {
      if (id !== name) rename(review.shopper, id);
      (to ? matched : waiting).save(review, row);
    }
  }
  for (const writer of [matched, waiting]) writer.finish();
  mergeShoppers(project, merged);
  return taken.length;
}
