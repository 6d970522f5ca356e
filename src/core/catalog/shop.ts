import type { Unit } from "../../walk/amount.ts";
import type { TagChoices } from "../needs/tagChoices.ts";
import type { Attribute } from "./attribute.ts";
import type { Product } from "./product.ts";

/** Who reviewed or bought what, as indexes. A purchase has the rating NaN; `days` are Julian, or NaN. */
export type Choices = { shoppers: Int32Array; products: Int32Array; ratings: Float64Array; days: Float64Array };

/** Everything that a finder is learned from. Products are in id order. */
export type Shop = {
  currency: Unit;
  products: Product[];
  productAttributes: Attribute[];
  shopperIds: string[];
  shopperAttributes: Attribute[];
  choices: Choices;
  reviewTexts: { shopper: number; product: number; text: string }[];
  /** What she has decided about tags. */
  tagChoices: TagChoices;
};
