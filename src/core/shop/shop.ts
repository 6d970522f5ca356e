import type { Unit } from "../../walk/amount.ts";
import type { SizeChart } from "./sizes.ts";
import type { VisitTurn } from "./visit.ts";
import type { Attribute } from "./attribute.ts";
import type { Library } from "./library.ts";
import type { Product } from "./product.ts";
import type { Readings } from "./readings.ts";
import type { Wish } from "./wish.ts";

/** Who reviewed or bought what, as indexes. A purchase has the rating NaN; `days` are Julian, or NaN. */
export type Choices = {
  shoppers: Int32Array;
  products: Int32Array;
  ratings: Float64Array;
  days: Float64Array;
  /** The lowest and highest rating that could be given; without it, those that were. */
  scale?: [number, number];
};

/** Products are in id order. Where it is a finder's part of the shop, `outside` are the rest. */
export type Catalog = {
  currency: Unit;
  products: Product[];
  productAttributes: Attribute[];
  /** Neither asked about nor learned from, though a finder may still cover a part of the catalog by one. */
  hiddenAttributes?: Attribute[];
  outside?: Product[];
  /** The ids of the products that WooCommerce's cart takes, once its catalog has been imported. */
  cartProducts?: Set<string>;
  /** Read when it is first wanted. */
  library?: () => Library;
  /** Spares reading the same text twice. */
  readings?: Readings;
};

/** Everything that a finder is learned from. */
export type Shop = Catalog & {
  sizeCharts: SizeChart[];
  shopperIds: string[];
  shopperAttributes: Attribute[];
  choices: Choices;
  reviewTexts: { shopper: number; product: number; text: string }[];
  /** What shoppers replied in the widget, oldest first, and then what retained cases wished for. */
  visits?: { shopper: number; turns: VisitTurn[]; wishes?: Wish[] }[];
  /** The shoppers from `first` on are retained cases. `people` are the rows of those whom they began from. */
  retained?: { first: number; people: number[] };
  /** What the merchandiser has decided about tags. */
  tagChoices: TagChoices;
};

/** What the merchandiser has decided about one tag. */
export type TagChoice = {
  id: string;
  /** What the tag was called when the merchandiser decided, by which to speak of it once it is gone. */
  name: string;
  label?: string;
  banned?: boolean;
  /** The id of the tag that the merchandiser merged it into. */
  into?: string;
  /** Further phrases that tick it; all the phrases of a custom tag. */
  keywords?: string[];
};

/** `topics` groups the tags into LDA topics. */
export type TagChoices = { topics: boolean; tags: TagChoice[] };

export const NO_TAG_CHOICES: TagChoices = { topics: false, tags: [] };
