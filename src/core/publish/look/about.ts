import type { Bundle } from "../../../walk/bundle.ts";
import type { Extras } from "../../../walk/extras.ts";
import { capitalised, keyOf } from "../../lib/text.ts";
import { sentencesIn } from "../../questions/matching/passages.ts";
import { cellOf } from "../../shop/column.ts";
import { placesById } from "../../shop/product.ts";
import { roleOf } from "../../shop/roles.ts";
import { attributeKey } from "../../shop/scope.ts";
import type { Catalog } from "../../shop/shop.ts";

/** Lines are the bulkiest thing that a product has, so in a large finder only the best liked have one. */
const MOST_BLURBS = 1000;
const READ = 800;
const FEWEST_WORDS = 5;
const LONGEST_BRAND = 30;
const LONGEST = 130;
/** A sentence that more products than this have is about the shop: its delivery, say. A family counts once. */
const MOST_SHARING = 3;

/** For each product of a bundle, its first filled cell among the columns whose header's key is wanted. */
export type CellReader = (isWanted: (key: string) => boolean) => string[];

/** Reads only the columns that the shop's site shows already. */
export function publicCells(bundle: Bundle, catalog: Catalog): CellReader {
  const places = placesById(catalog.products);
  return (isWanted) => {
    const columns = catalog.productAttributes.filter((each) => each.isPublic && isWanted(attributeKey(each)));
    return bundle.products.map(
      ({ id }) => columns.map((column) => cellOf(column, places.get(id) ?? -1)).find(Boolean) ?? "",
    );
  };
}

/** Each product's brand and a line of its description. */
export function aboutProducts(
  bundle: Bundle,
  catalog: Catalog,
  families?: number[],
): Pick<Extras, "brands" | "blurbs"> {
  const cells = publicCells(bundle, catalog);
  const brands = cells((name) => roleOf(name) === "brand").map((brand) => (brand.length > LONGEST_BRAND ? "" : brand));
  const named = brands.filter(Boolean);
  const isOneBrand = [...Map.groupBy(named, keyOf).values()].some(({ length }) => length > 0.8 * named.length);
  const liked = new Set(
    [...bundle.belief.keys()].toSorted((a, b) => bundle.belief[b] - bundle.belief[a]).slice(0, MOST_BLURBS),
  );
  const blurbs = blurbsOf(
    cells((key) => /^(short )?description$/.test(key)).map((text, product) => (liked.has(product) ? text : "")),
    bundle.products.map(({ name }) => name),
    families,
  );
  return {
    // A shop's own brand on every card tells nothing.
    brands: named.length > 0 && !isOneBrand ? brands : undefined,
    blurbs: blurbs.some(Boolean) ? blurbs : undefined,
  };
}

/** Of each description, the first sentence that is prose, not a heading or a bullet, and that is about this product. */
export function blurbsOf(descriptions: string[], names: string[] = [], families: number[] = []): string[] {
  const sentences = descriptions.map((text, product) => [
    ...new Set(sentencesIn(shortened(text, READ)).map((sentence) => withoutName(sentence, names[product]))),
  ]);
  const users = new Map<string, Set<number>>();
  sentences.forEach((own, product) => {
    for (const sentence of own)
      users.set(sentence, (users.get(sentence) ?? new Set()).add(families[product] || ~product));
  });
  const isOwn = (sentence: string) =>
    sentence.split(" ").length >= FEWEST_WORDS &&
    !/:$|https?:/.test(sentence) &&
    (users.get(sentence)?.size ?? 0) <= MOST_SHARING;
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

/** The card has the name already. Without it, "The Fir is our warmest coat" also shows up as a template, if it is one. */
function withoutName(sentence: string, name = ""): string {
  const [, subject, rest] = /^(?:the )?(.+?) (?:is|are) ((?:an?|the|our|\S+['’]s) .+)/i.exec(sentence) ?? [];
  return rest && keyOf(name).startsWith(keyOf(subject)) ? capitalised(rest) : sentence;
}

function shortened(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .replace(/[\s,;:]+\S*$/, "")
        .toWellFormed()}…`
    : text;
}
