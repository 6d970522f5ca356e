/** Prices are in hundredths of the currency that the shopper has chosen. */
export type LiveVariant = {
  id: number;
  title: string;
  options: string[];
  price: number;
  compare_at_price?: number | null;
  featured_image?: { src: string } | null;
  available: boolean;
};
export type LiveProduct = { variants: LiveVariant[]; requires_selling_plan?: boolean };

/** Shopify lists no more of a product's variants than this. */
export const MOST_VARIANTS = 250;

const answers = new Map<string, Promise<LiveProduct | undefined>>();
let found: () => void;
// Not `Promise.withResolvers`, which iOS 16 lacks.
const working = new Promise<void>((resolve) => (found = resolve));

/** A product as it is now: with no variants if it has left the shop, and `undefined` if the shop does not say. */
export function liveProduct(address: string): Promise<LiveProduct | undefined> {
  const answer = answers.get(address) ?? ask(address).catch(() => undefined);
  answers.set(address, answer);
  return answer;
}

async function ask(address: string): Promise<LiveProduct | undefined> {
  const response = await fetch(`${address}.js`);
  // "Not found" means gone only in a shop that finds something.
  if (response.status === 404) return working.then(() => ({ variants: [] }));
  const product: LiveProduct = await response.json();
  const { variants } = product;
  if (!variants[0] || !variants.every(({ options, price }) => Array.isArray(options) && price >= 0)) return undefined;
  found();
  return product;
}

export function variantTitle({ options }: LiveVariant): string {
  return options.filter((option) => option !== "Default Title").join(" / ");
}

/**
 * The variants that an exported title means, by their options in any order, since the export has no ids. It may hold
 * handles, such as `amalfi-teal` or `redondo-1`, where the shop answers with labels.
 */
export function variantsCalled(title: string, variants: LiveVariant[]): LiveVariant[] {
  const same = variants.filter((variant) => partsOf(variantTitle(variant)).join("/") === partsOf(title).join("/"));
  if (same.length > 0) return same;
  const handles = partsOf(title).map(handleOf);
  const isNamed = (label: string) =>
    handles.some((handle) => [handle, handle.replace(/(?<=\p{L})-\d$/u, "")].includes(handleOf(label)));
  const alike = variants.filter(({ options }) => options.length === handles.length && options.every(isNamed));
  return alike.length === 1 ? alike : [];
}

function partsOf(title: string): string[] {
  return title
    .toLowerCase()
    .split(" / ")
    .map((part) => part.trim())
    .toSorted();
}

function handleOf(label: string): string {
  const plain = label
    .toLowerCase()
    .normalize("NFD")
    .replaceAll(/[\p{M}'’]/gu, "");
  return plain.match(/[\p{L}\d]+/gu)?.join("-") ?? plain;
}
