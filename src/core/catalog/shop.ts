import type { Unit } from "../../walk/amount.ts";
import type { SizeChart } from "../filters/sizes.ts";
import type { TagChoices } from "../needs/tagChoices.ts";
import type { VisitTurn } from "../visits/visit.ts";
import type { Attribute } from "./attribute.ts";
import type { Product } from "./product.ts";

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
export type Catalog = { currency: Unit; products: Product[]; productAttributes: Attribute[]; outside?: Product[] };

/** Everything that a finder is learned from. */
export type Shop = Catalog & {
  sizeCharts: SizeChart[];
  shopperIds: string[];
  shopperAttributes: Attribute[];
  choices: Choices;
  reviewTexts: { shopper: number; product: number; text: string }[];
  /** What shoppers replied in the widget, oldest first. */
  visits?: { shopper: number; turns: VisitTurn[] }[];
  /** What she has decided about tags. */
  tagChoices: TagChoices;
};
