import type { WordTable } from "./ownWords.ts";
import type { SignUpForm } from "./signUp.ts";

export const PLATFORMS = ["shopify", "woocommerce", "other"] as const;
export type Platform = (typeof PLATFORMS)[number];

/** A product has no more colourways than this. */
export const MOST_COLOURWAYS = 12;

/** What the merchandiser has set. `extraSettings` fills in the rest. */
export type ExtraSettings = {
  /** Relative product links and pictures start from here; without it, from the page's own site. */
  shopAddress?: string;
  platform?: Platform;
  /** "Add to cart", on Shopify and WooCommerce. */
  cart?: boolean;
  compare?: boolean;
  /** The ids of the attributes that a comparison shows; without it, those that are asked as filters. */
  compareOn?: string[];
  /** The "describe what you need" box. */
  ownWords?: boolean;
  /** "Goes well with" and "More like this". */
  bags?: boolean;
  /** On a product's card: its stars, its price before a reduction, and its other colours. */
  stars?: boolean;
  wasPrice?: boolean;
  colourways?: boolean;
  /** The first page shows one product of each family. */
  variety?: boolean;
  /** The product types of which the result has one each, in order. */
  set?: string[];
  /** The email step. */
  email?: SignUpForm;
};

/** One row of a comparison: a code per product, into `values`. A type or a size only `sorts` products, and is no merit of one. */
export type Spec = { name: string; values: string[]; codes: number[]; isWeight?: boolean; sorts?: boolean };

/** What a bundle carries: the switches, and the data behind them. The first screen needs none of the data. */
export type Extras = Omit<ExtraSettings, "compareOn" | "stars" | "colourways" | "variety" | "set"> & {
  /** Per offer: its options, as in "M / Red". */
  variants?: string[];
  /** Per offer: the id that WooCommerce adds to the cart, or 0. */
  cartIds?: number[];
  /** Per offer, or 0: its price before it was reduced. */
  wasPrices?: number[];
  /** Per budget filter: the price that each answer stays under, or 0. A live price is held to it. */
  budgets?: [question: number, limits: number[]][];
  /** The questions that ask for a size. */
  sizes?: number[];
  /** Per product, or empty: its brand, and a line of its description. */
  brands?: string[];
  blurbs?: string[];
  /** Per product, or 0: its average rating out of five, and how many ratings that rests on. */
  ratings?: number[];
  ratingCounts?: number[];
  /** Per product, or 0: a code that it shares with the products that differ from it only in colour. */
  colourGroups?: number[];
  /** Per product of such a group, or empty: its colour's name, and the CSS `background` of its swatch. */
  colourNames?: string[];
  colourSwatches?: string[];
  /** Per product, or 0: a code that it shares with those that read like it, in another size, pack, flavour or print. */
  families?: number[];
  /** Per product, or 0: its type's place in the set, from 1. A set shows these whichever type the shopper chose. */
  setPlaces?: number[];
  /** Per place in the set: the type's name, and that by language. A type that is sold out has none. */
  setNames?: { name?: string; translations?: Record<string, string | undefined> }[];
  specs?: Spec[];
  wordTable?: WordTable;
};
