/** `gone` marks a product that the latest catalog no longer lists; its history is still learned from. */
export type ProductStatus = "active" | "draft" | "hidden" | "archived" | "gone";

export type Variant = {
  id: string;
  /** An empty value is WooCommerce's "Any": the shopper picks one on the product's page. */
  options: Record<string, string>;
  price: number | null;
  /** Only where it is above the price. */
  wasPrice?: number;
  /** `null` where the shop does not say. */
  inStock: boolean | null;
  /** Only where it is not the product's own picture. */
  image?: string;
};

export type Product = {
  id: string;
  name: string;
  status: ProductStatus;
  url: string | null;
  image: string | null;
  variants: Variant[];
};

export function isSellable({ status, variants }: Product): boolean {
  return status === "active" && variants.some(({ inStock }) => inStock !== false);
}

/** As in "M / Red". */
export function optionsText({ options }: Pick<Variant, "options">): string {
  return Object.values(options).filter(Boolean).join(" / ");
}

/** The lowest price of its variants. */
export function priceOf({ variants }: Product): number | undefined {
  const prices = variants.flatMap(({ price }) => price ?? []);
  return prices.length > 0 ? Math.min(...prices) : undefined;
}

/** A headless shop puts a bundle's addresses into its pages as they are. The usual ones are not worth parsing. */
export function safeAddress(address: string | null | undefined, isSafe: (text: string) => boolean): string | undefined {
  return address && (/^(https?:)?\//.test(address) || isSafe(address)) ? address : undefined;
}

/** The place of each product in a list, by its id. */
export function placesById(products: readonly { id: string }[]): Map<string, number> {
  return new Map(products.map(({ id }, place) => [id, place]));
}

const NAMES: Record<ProductStatus, string> = {
  active: "Sold out",
  draft: "Draft",
  hidden: "Hidden",
  archived: "Archived",
  gone: "No longer listed",
};

/** Whether shoppers can be shown the product, or why not. */
export function availabilityName(product: Product): string {
  return isSellable(product) ? "Available" : NAMES[product.status];
}

/** What the app's lists and pickers show of a product. */
export type ProductCard = Pick<Product, "id" | "name" | "image"> & { price?: number };

/** In the order of `ids`. One that the catalog lacks goes by its id. */
export function productCards({ products }: { products: Product[] }, ids: string[]): ProductCard[] {
  const wanted = new Set(ids);
  const known = new Map(products.flatMap((product) => (wanted.has(product.id) ? [[product.id, cardOf(product)]] : [])));
  return [...wanted].map((id) => known.get(id) ?? { id, name: id, image: null });
}

export function cardOf(product: Product): ProductCard {
  return { id: product.id, name: product.name, image: product.image, price: priceOf(product) };
}
