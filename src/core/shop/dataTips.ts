import { counted } from "../lib/text.ts";
import type { AttributeType } from "./attribute.ts";
import type { Owner } from "./edits/edit.ts";
import { isSellable, priceOf, type Product } from "./product.ts";

/** Something that would make the finder better and, where the Data screen can mend it, the attribute to open. */
export type DataTip = { text: string; mend?: { by: "filling" | "merging"; owner: Owner; column: string } };

type AttributeState = {
  owner: Owner;
  column: string;
  name: string;
  type: AttributeType;
  hidden: boolean;
  /** Products that still lack a value of an attribute that the merchandiser added. */
  waiting: number;
  likelyMerges: string[][];
};

export type HistoryCounts = { choices: number; reviewTexts: number; chosen: Set<string> };

/** Rules of thumb, for advice only: training makes its own judgement. */
const FEW_CHOICES = 300;
const FEW_TEXTS = 200;

/** What is missing, the most telling first. */
export function dataTips(products: Product[], attributes: AttributeState[], history: HistoryCounts): DataTip[] {
  if (products.length === 0) return [{ text: "Add your products file. A finder starts from your catalog." }];
  const used = attributes.filter(({ hidden }) => !hidden);
  const sellable = products.filter(isSellable);
  return [
    ...used.flatMap(queueAdvice),
    ...[...historyAdvice(sellable, used, history), ...catalogAdvice(sellable, used)].map((text) => ({ text })),
    ...used.flatMap(mergeAdvice),
  ];
}

function queueAdvice({ owner, column, name, waiting }: AttributeState): DataTip[] {
  if (waiting === 0) return [];
  return [
    {
      text: `${name} is still to be filled in for ${counted(waiting, "product")}.`,
      mend: { by: "filling", owner, column },
    },
  ];
}

function mergeAdvice({ owner, column, name, likelyMerges }: AttributeState): DataTip[] {
  if (likelyMerges.length === 0) return [];
  const [[one, other], ...more] = likelyMerges;
  const others = more.length > 0 ? ` (and ${counted(more.length, "more pair")})` : "";
  return [
    {
      text: `In ${name}, "${one}" and "${other}" look the same${others}. Merged, they make one answer.`,
      mend: { by: "merging", owner, column },
    },
  ];
}

function historyAdvice(
  sellable: Product[],
  attributes: AttributeState[],
  { choices, reviewTexts, chosen }: HistoryCounts,
): string[] {
  if (choices === 0)
    return [
      "Add your orders or reviews. Until then a finder is a draft: it narrows the range, but cannot know what sells.",
    ];
  const advice: string[] = [];
  if (choices < FEW_CHOICES)
    advice.push(
      `There is little to learn from: ${counted(choices, "choice")} in orders and reviews. Export a longer period.`,
    );
  if (reviewTexts < FEW_TEXTS && !isKnown("shoppers", attributes))
    advice.push(
      reviewTexts === 0
        ? "Add reviews with their text, so that the finder can ask what shoppers need and not only what they want to buy."
        : `Only ${counted(reviewTexts, "review")} came with text. A few hundred would give better questions about needs.`,
    );
  const unchosen = sellable.filter(({ id }) => !chosen.has(id)).length;
  if (unchosen > sellable.length / 4)
    advice.push(
      `Nobody has yet ordered or reviewed ${unchosen.toLocaleString("en")} of your available products, so attributes decide where those rank.`,
    );
  return advice;
}

function catalogAdvice(sellable: Product[], attributes: AttributeState[]): string[] {
  if (sellable.length === 0)
    return ["No product is available, so a finder has nothing to show. Import a newer catalog."];
  const lacking = (has: (product: Product) => boolean, what: string, cost: string) => {
    const count = sellable.filter((product) => !has(product)).length;
    return count > 0 ? [`There is no ${what} for ${counted(count, "available product")}, so ${cost}.`] : [];
  };
  return [
    ...(isKnown("products", attributes)
      ? []
      : ["Nothing says how your products differ. Add an attribute, such as type or skill level."]),
    ...lacking((product) => priceOf(product) !== undefined, "price", "a budget question cannot tell what fits"),
    ...lacking(({ image }) => image !== null, "picture", "shoppers will see only a name"),
    ...lacking(({ url }) => url !== null, "link", "shoppers cannot click through to buy"),
  ];
}

function isKnown(whose: Owner, attributes: AttributeState[]): boolean {
  return attributes.some(({ owner, type }) => owner === whose && type !== "text" && type !== "empty");
}
