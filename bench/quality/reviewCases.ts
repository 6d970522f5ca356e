// Usage: node bench/quality/reviewCases.ts FOLDER, where FOLDER holds products.csv and reviews.csv, with review texts.
//
// Do dynamic weights find a held-out reviewer's product sooner than equal weights, or than best-sellers?
// - Every review loses the words of its product's name, in training too.
// - For each of five folds of shoppers, a finder is learned and the cases are read without them.
// - A query is a held-out liked review that speaks of at least one wish, with the type of its product.
// - All contestants rank the same products: those of that type that meet the must-haves.
// - "wishes first" is the Cases screen, where the products that miss the fewest wishes lead. It is the main result.
// - "score alone" leaves the order to each contestant.
// - The score is the reciprocal rank, and a difference has a 95% interval over the queries.
import { join } from "node:path";
import { withoutShoppers } from "../../src/core/analysis/verdict/holdOut.ts";
import { DEFAULT_WEIGHTS, EMPTY_CASE, PURCHASE_REWARD } from "../../src/core/cases/case.ts";
import { caseAt } from "../../src/core/cases/caseBase.ts";
import { casesOf } from "../../src/core/cases/casesOf.ts";
import { productValue } from "../../src/core/cases/items.ts";
import { rankItems } from "../../src/core/cases/rankItems.ts";
import { referenceSet, scan } from "../../src/core/cases/referenceSet.ts";
import { availableVariants } from "../../src/core/cases/strictRules.ts";
import { suggestItems } from "../../src/core/cases/suggestItems.ts";
import { wishFor } from "../../src/core/cases/wish.ts";
import { UNTOUCHED } from "../../src/core/finder/curation.ts";
import { DEFAULT_SETTINGS } from "../../src/core/finder/settings.ts";
import { learnFinder } from "../../src/core/flowchart/learnFinder.ts";
import { hashOf, SALTS } from "../../src/core/lib/hash.ts";
import { mean, range } from "../../src/core/lib/numbers.ts";
import { quietly } from "../../src/core/lib/progress.ts";
import { likeCounts, likesOf } from "../../src/core/shop/likes.ts";
import { sourceFile } from "../../src/main/sources/files/sourceFile.ts";
import { readCaseHistory } from "../../src/main/store/cases.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { withImported } from "../support/imported.ts";

const FOLDS = 5;
const MOST_QUERIES = 1000;
const WORD = /[a-z0-9]+/gi;

const files = (["products", "reviews"] as const).map((role) => sourceFile(join(process.argv[2], `${role}.csv`), role));
const { shop, history } = withImported(files, (project) => ({
  shop: readShop(project),
  history: readCaseHistory(project),
}));
const { reviews, shoppers } = history;

function withoutName(text: string, product: number): string {
  const name = new Set(shop.products[product].name.toLowerCase().match(WORD));
  const isNamed = (word: string) =>
    [word, word.replace(/s$/, ""), word.replace(/\d+$/, "")].some((form) => name.has(form));
  return text.replaceAll(WORD, (word) => (isNamed(word.toLowerCase()) ? "" : word));
}
for (const review of shop.reviewTexts) review.text = withoutName(review.text, review.product);
reviews.texts = reviews.texts.map((text, at) => text && withoutName(text, reviews.products[at]));

const foldOf = (id: string) => hashOf(id, SALTS.test) % FOLDS;
const foldByRow = new Map(shoppers.rows.map((row, at) => [row, foldOf(shoppers.ids[at])]));

/** For each query, the reciprocal ranks by order and contestant. */
async function contest(fold: number): Promise<Record<string, number[]>[]> {
  const heldOut = range(shop.shopperIds.length).filter((shopper) => foldOf(shop.shopperIds[shopper]) === fold);
  const rest = withoutShoppers(shop, heldOut);
  const fit = await learnFinder(rest, DEFAULT_SETTINGS, quietly);
  const storefront = { ...shop, title: "", madeUp: false };
  // The held-out reviews are read with the others, and kept out of every reference set.
  const { base } = casesOf(history, { fit, curation: UNTOUCHED, storefront, readShop: () => shop }, quietly);
  const { items } = base;
  const isHeldOut = Array.from(base.owners, (owner) => foldByRow.get(owner) === fold);
  const sales = likeCounts(likesOf(rest.choices, rest.shopperIds.length, rest.products.length), rest.products.length);
  const available = availableVariants(items, []);

  return range(isHeldOut.length)
    .filter((index) => isHeldOut[index])
    .toSorted((a, b) => base.ties[a] - base.ties[b])
    .map((index) => caseAt(base, index))
    .filter((past) => past.reward >= PURCHASE_REWARD && past.items.length > 0)
    .slice(0, MOST_QUERIES)
    .map(({ items: [written], bag: [liked] }) => {
      const type = items.type && wishFor(items.type.id, productValue(items.type, liked));
      const wishes = type ? [type, ...written] : written;
      const scanned = scan(base, { ...EMPTY_CASE, items: [wishes] });
      const neighbours = referenceSet(base, scanned, DEFAULT_WEIGHTS, { skips: (index) => isHeldOut[index] });
      const { ranked, votes, weights } = suggestItems(items, neighbours, { wishes, bag: [], available });
      const misses = new Map(ranked.map((each) => [each.product, each.misses.length]));
      const candidates = [...misses.keys()].toSorted((a, b) => a - b);
      const orders = [
        ...[weights, weights.map(() => 1)].map((each) =>
          rankItems(items, candidates, votes, each).map(({ product }) => product),
        ),
        candidates.toSorted((a, b) => sales[b] - sales[a]),
      ];
      const score = (order: number[]) => (order.includes(liked) ? 1 / (order.indexOf(liked) + 1) : 0);
      return {
        "wishes first": orders.map((order) =>
          score(order.toSorted((a, b) => (misses.get(a) ?? 0) - (misses.get(b) ?? 0))),
        ),
        "score alone": orders.map(score),
      };
    });
}

function withInterval(differences: number[]): string {
  const middle = mean(differences);
  const error = Math.sqrt(mean(differences.map((each) => (each - middle) ** 2)) / (differences.length - 1));
  return `${middle.toFixed(4)} ± ${(1.96 * error).toFixed(4)}`;
}

const results: Record<string, number[]>[] = [];
for (const fold of range(FOLDS)) results.push(...(await contest(fold)));
if (results.length === 0) throw new Error("No review speaks of an answer of this shop's finder.");
console.log(`Mean reciprocal rank of the reviewed product, over ${results.length} held-out reviews`);
console.table(
  Object.keys(results[0]).map((order) => {
    const scores = results.map((each) => each[order]);
    const [dynamic, equal, bestSellers] = range(3).map((at) => Number(mean(scores.map((each) => each[at])).toFixed(4)));
    return {
      order,
      dynamic,
      equal,
      "best-sellers": bestSellers,
      "dynamic − equal": withInterval(scores.map(([own, other]) => own - other)),
      "dynamic − best-sellers": withInterval(scores.map(([own, , other]) => own - other)),
    };
  }),
);
