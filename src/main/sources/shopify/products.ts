import { z } from "zod";
import { InputError } from "../../../core/lib/inputError.ts";
import { checkBytes, MAX_PAGE_MEGABYTES } from "../files/limits.ts";
import type { NamedCells } from "../files/reading/grid.ts";
import { type Cells, recordOf } from "../shopReading.ts";

const text = z.string().nullish();
const picture = z.object({ src: z.string() });

const product = z.object({
  handle: z.string().min(1),
  title: z.string(),
  body_html: text,
  vendor: text,
  product_type: text,
  tags: z.union([z.array(z.string()), z.string()]).nullish(),
  options: z.array(z.object({ name: z.string() })).default([]),
  images: z.array(picture).default([]),
  variants: z.array(
    z.object({
      option1: text,
      option2: text,
      option3: text,
      sku: text,
      price: z.union([z.string(), z.number()]).nullish(),
      compare_at_price: z.union([z.string(), z.number()]).nullish(),
      available: z.boolean().optional(),
      featured_image: picture.nullish(),
    }),
  ),
});

/** A page of `/products.json`. */
export const productsPage = z.object({ products: z.array(product) });

export type ShopifyProduct = z.infer<typeof product>;

/** A record for each variant. As in Shopify's own export, the first has the product's cells, and `more` among them. */
export function variantRecords(listed: ShopifyProduct, more: Cells = {}): NamedCells[] {
  const { handle, title, body_html, vendor, product_type, tags, options, images, variants } = listed;
  const own = {
    title,
    body_html,
    vendor,
    product_type,
    ...(tags !== undefined && { tags: [tags].flat().join(", ") }),
    image: images.at(0)?.src,
  };
  return (variants.length > 0 ? variants : [{ available: false }]).map((variant: (typeof variants)[number], place) => {
    const values = [variant.option1, variant.option2, variant.option3];
    const cells = {
      handle,
      ...(place === 0 && { ...own, ...more }),
      ...Object.fromEntries(
        values.flatMap((value, at) => [
          [`option${at + 1} name`, options.at(at)?.name],
          [`option${at + 1} value`, value],
        ]),
      ),
      sku: variant.sku,
      price: variant.price,
      "compare at price": variant.compare_at_price,
      available: variant.available,
      "variant image": variant.featured_image?.src,
    };
    return recordOf(cells);
  });
}

/** A page that was saved from a browser. */
export function readSavedProducts(file: string, json: string): NamedCells[] {
  checkBytes(file, json.length, MAX_PAGE_MEGABYTES);
  const fail = (problem: string) => new InputError(`${file} is not a whole products.json from Shopify: ${problem}`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw fail("it is cut short or broken. Save the page again.");
  }
  const { data, error } = productsPage.safeParse(parsed);
  if (error) throw fail(`${z.core.toDotPath(error.issues[0].path)} is missing or of another kind.`);
  if (data.products.length === 0) throw new InputError(`${file} lists no products.`);
  return data.products.flatMap((each) => variantRecords(each));
}
