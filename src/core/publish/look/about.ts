import type { Bundle } from "../../../walk/bundle.ts";
import type { Extras } from "../../../walk/extras.ts";
import { keyOf } from "../../lib/text.ts";
import { sentencesIn } from "../../questions/matching/passages.ts";
import { cellOf } from "../../shop/column.ts";
import { placesById } from "../../shop/product.ts";
import { roleOf } from "../../shop/roles.ts";
import type { Catalog } from "../../shop/shop.ts";

/** Lines are the bulkiest thing that a product has, so in a large finder only the best liked have one. */
const MOST_BLURBS = 1000;
const READ = 800;
const FEWEST_WORDS = 5;
const LONGEST_BRAND = 30;
const LONGEST = 130;
/** A sentence that more products than this have is about the shop: its delivery, say. */
const MOST_SHARING = 3;

/** Each product's brand and a line of its description, from columns that the shop's site shows already. */
export function aboutProducts(bundle: Bundle, catalog: Catalog): Pick<Extras, "brands" | "blurbs"> {
  const places = placesById(catalog.products);
  const cells = (isWanted: (name: string) => boolean) => {
    const columns = catalog.productAttributes.filter(
      ({ name, column = name, isPublic }) => isPublic && isWanted(column),
    );
    return bundle.products.map(
      ({ id }) => columns.map((column) => cellOf(column, places.get(id) ?? -1)).find(Boolean) ?? "",
    );
  };
  const brands = cells((name) => roleOf(name) === "brand").map((brand) => (brand.length > LONGEST_BRAND ? "" : brand));
  const named = brands.filter(Boolean);
  const isOneBrand = [...Map.groupBy(named, keyOf).values()].some(({ length }) => length > 0.8 * named.length);
  const liked = new Set(
    [...bundle.belief.keys()].toSorted((a, b) => bundle.belief[b] - bundle.belief[a]).slice(0, MOST_BLURBS),
  );
  const blurbs = blurbsOf(
    cells((name) => /^(short )?description$/.test(keyOf(name))).map((text, product) =>
      liked.has(product) ? text : "",
    ),
  );
  return {
    // A shop's own brand on every card tells nothing.
    brands: named.length > 0 && !isOneBrand ? brands : undefined,
    blurbs: blurbs.some(Boolean) ? blurbs : undefined,
  };
}

/** Of each description, the first sentence that is prose, not a heading or a bullet, and that is about this product. */
export function blurbsOf(descriptions: string[]): string[] {
  const sentences = descriptions.map((text) => [...new Set(sentencesIn(shortened(text, READ)))]);
  const uses = Map.groupBy(sentences.flat(), (sentence) => sentence);
  const isOwn = (sentence: string) =>
    sentence.split(" ").length >= FEWEST_WORDS &&
    !/:$|https?:/.test(sentence) &&
    (uses.get(sentence)?.length ?? 0) <= MOST_SHARING;
  return sentences.map((own) =>
    shortened(
      own
        .filter((sentence) => own.length === 1 || /[.!…]$/.test(sentence))
        .find(isOwn)
        ?.replace(/^[-•*·]\s*/, "") ?? "",
      LONGEST,
    ),
  );
}

function shortened(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .replace(/[\s,;:]+\S*$/, "")
        .toWellFormed()}…`
    : text;
}
