declare global {
  /** What every page of a Shopify theme has. */
  var Shopify: { routes?: { root?: string }; currency?: { active?: string; rate?: string } } | undefined;
}

/** Prices are in hundredths of the currency that the shopper has chosen. */
export type LiveVariant = { id: number; title: string; options: string[]; price: number; available: boolean };

const answers = new Map<string, Promise<LiveVariant[] | undefined>>();
const working = Promise.withResolvers<void>();

/** Where the shop's addresses start, with the shopper's language. Only a page of the shop itself has it. */
export function shopifyRoot(): string | undefined {
  return globalThis.Shopify?.routes?.root;
}

/** A product's variants as they are now: none if it has left the shop, and `undefined` if the shop does not say. */
export function liveVariants(address: string): Promise<LiveVariant[] | undefined> {
  const answer = answers.get(address) ?? ask(address).catch(() => undefined);
  answers.set(address, answer);
  return answer;
}

async function ask(address: string): Promise<LiveVariant[] | undefined> {
  const response = await fetch(`${address}.js`);
  // "Not found" means gone only in a shop that finds something.
  if (response.status === 404) return working.promise.then(() => []);
  const { variants }: { variants: LiveVariant[] } = await response.json();
  if (!variants[0] || !variants.every(({ options, price }) => Array.isArray(options) && price >= 0)) return undefined;
  working.resolve();
  return variants;
}

export async function addToShopifyCart(root: string, id: number): Promise<boolean> {
  const response = await fetch(`${root}cart/add.js`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ items: [{ id, quantity: 1 }] }),
  }).catch(() => undefined);
  return !!response?.ok;
}
