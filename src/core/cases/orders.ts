import type { Lists } from "./lists.ts";

/** Past orders, in columns. A guest's shopper is -1, and an unknown day NaN. A bag has its products in order, by place. */
export type Orders = { ids: string[]; shoppers: Int32Array; days: Float64Array; bags: Lists };

/** A larger order is a shop stocking up, and says little about what goes with what. */
export const LARGEST_BAG = 50;
