import { keyOf } from "../lib/text.ts";
import {
  hasOptions,
  type ReferableProduct,
  type ProductReference,
  productMatcher,
  titlesIn,
} from "./productMatcher.ts";

/** The id of the product that a name in orders or reviews stands for, or `null` if its rows are to be left out. */
export type Resolution = { name: string; product: string | null };

/** `decided`: the merchandiser's word settled it. */
export type MentionMatch = {
  product?: ReferableProduct;
  variant: string | null;
  candidates: ReferableProduct[];
  decided: boolean;
};

/** How a mention is shown, and what its resolution is remembered by. */
export function nameOf({ product_id: id, handle, sku, name, variant, vendor }: ProductReference): string {
  if (name === "") return handle || sku || id;
  const details = [vendor, handle || sku || id].filter(Boolean).join(", ");
  return name + (variant && ` - ${variant}`) + (details && ` (${details})`);
}

/**
 * Finds a mention's product: by the merchandiser's word, which `resolved` has by the key of each name; else the
 * product of the row `before`, while that still fits; else by the catalog. What was said of one of the `known` mentions
 * also holds for the other variants of its title.
 */
export function mentionMatcher(
  products: ReferableProduct[],
  resolved: Map<string, string | null>,
  known: ProductReference[],
) {
  const match = productMatcher(products);
  const formerIds = products.flatMap((product) => product.former.map(({ id }) => [id, product] as const));
  const byId = new Map([...formerIds, ...products.map((product) => [product.id, product] as const)]);
  const chosenFor = (name: string) => {
    const id = resolved.get(keyOf(name));
    return id === null ? null : byId.get(id ?? "");
  };

  const byTitle = new Map<string, ReferableProduct>();
  for (const mention of resolved.size > 0 ? known : []) {
    const product = chosenFor(nameOf(mention));
    // Only a variant of that product shows where the title ends: "Gift - Mug" says nothing of "Gift - Hat".
    for (const { title, options } of titlesOf(mention))
      if (product && options && product.variants.some(hasOptions(options))) byTitle.set(keyOf(title), product);
  }

  return (mention: ProductReference, before: number | null = null): MentionMatch => {
    const found = match(mention);
    let chosen = chosenFor(nameOf(mention));
    for (const { title } of found.candidates.length === 0 ? titlesOf(mention) : [])
      if (chosen === undefined) chosen = chosenFor(title) ?? byTitle.get(keyOf(title));
    const product =
      chosen === undefined ? (found.fitting.find(({ row }) => row === before) ?? found.product) : (chosen ?? undefined);
    const variant = product === found.product ? found.variant : null;
    return { product, variant, candidates: found.candidates, decided: chosen !== undefined };
  };
}

function titlesOf({ name, variant }: ProductReference) {
  return [{ title: name, options: variant }, ...titlesIn(name)];
}
