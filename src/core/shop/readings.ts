import { weaklyMemoised } from "../lib/memo.ts";
import type { Product } from "./product.ts";
import type { Catalog, Shop } from "./shop.ts";

/**
 * What has been worked out from a shop's text, by all that it was worked out from. Inputs are JSON or typed arrays,
 * and are never changed afterwards. A value is anything that can be cloned.
 */
export type Readings = {
  /** The shop's reviews, of which a test keeps only some. */
  reviews: Shop["reviewTexts"];
  at: <Value>(inputs: unknown[]) => { value?: Value; keep: (value: Value) => void };
};

type Reader = { readings?: Readings };

/** `inputs` must hold everything that `read` depends on, but for the code. */
export function readOnce<Value>({ readings }: Reader, inputs: unknown[], read: () => Value): Value {
  const reading = readings?.at<Value>(inputs);
  if (reading?.value !== undefined) return reading.value;
  const value = read();
  reading?.keep(value);
  return value;
}

/** As `readOnce` for each item. `read` is given the new ones together, so that one pass over the text serves them all. */
export function readEachOnce<Item, Value>(
  { readings }: Reader,
  items: Item[],
  inputsOf: (item: Item) => unknown[],
  read: (items: Item[]) => Value[],
): Value[] {
  const each = items.map((item) => readings?.at<Value>(inputsOf(item)));
  const unread = items.filter((_, place) => each[place]?.value === undefined);
  const values = unread.length > 0 ? read(unread) : [];
  let next = 0;
  return each.map((reading) => {
    if (reading?.value !== undefined) return reading.value;
    reading?.keep(values[next]);
    return values[next++];
  });
}

const wordsOf = weaklyMemoised((products: Product[]) =>
  products.map(({ id, name, variants }) => [id, name, variants.map(({ options }) => options)]),
);

/** The inputs of a reading of the catalog. Prices and stock are not among them, since they change daily. */
export function catalogText({ products, productAttributes }: Catalog): unknown[] {
  return [wordsOf(products), productAttributes];
}
