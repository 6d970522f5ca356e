import { takeRows } from "../shop/column.ts";
import { attributeKey } from "../shop/scope.ts";
import type { Catalog } from "../shop/shop.ts";
import { type CatalogOffer, type Facet, facetsOf, typeFacetOf } from "../shop/facets.ts";
import { FOR_ANYONE } from "../questions/filters/offerReader.ts";
import type { FacetRole } from "../shop/roles.ts";
import { byText, keyOf } from "../lib/text.ts";
import { type Feature, featureOf, type Value, valueOf } from "./feature.ts";
import { shortfall } from "./wish.ts";
import { allOffers } from "../shop/fields.ts";
import { productFeatureId, type Wish } from "../shop/wish.ts";

/** `ofVariant` and `ofProduct` point into `values`. A product has its variants' lowest number, or all their symbols. */
export type ItemFeature = Feature & {
  role: FacetRole;
  values: Value[];
  ofVariant: Int32Array;
  ofProduct: Int32Array;
  /** For a match, per product: how strongly the catalog or the merchandiser says so. */
  strengths?: Int8Array;
};

/** The catalog as feature vectors, with what is no longer on sale, since past cases point at it. */
export type Items = Catalog & {
  variants: CatalogOffer[];
  features: ItemFeature[];
  type?: ItemFeature;
  /** Per product: its confirmed new model, or itself. */
  successors?: number[];
};

export function itemsOf(catalog: Catalog): Items {
  const { currency, products, productAttributes } = catalog;
  const variants = allOffers(catalog);
  const owners = Int32Array.from(variants, ({ product }) => product);
  // Tags and title words are never put to shoppers, but they do say what is alike.
  const hints = productAttributes
    .filter(({ name, derived }) => derived === "words" || keyOf(name) === "tags")
    .filter(({ type }) => type !== "text")
    .map((attribute): Facet => ({ ...takeRows(attribute, owners), id: attributeKey(attribute), role: "other" }));
  const facets = [...facetsOf(catalog, variants), ...hints.toSorted((a, b) => byText(a.id, b.id))];

  const features = facets.flatMap((facet): ItemFeature[] => {
    const values = facet.values.map((cell) => valueOf(cell, facet));
    if (facet.codes.every((code) => values[code] === null)) return [];
    const feature = featureOf(
      facet,
      productFeatureId(facet.id),
      "product",
      facet.role === "price" ? currency : undefined,
    );
    return [{ ...feature, role: facet.role, ...byProduct(values, facet.codes, owners, products.length) }];
  });
  const typeId = productFeatureId(typeFacetOf(facets)?.id ?? "");
  return { currency, products, productAttributes, variants, features, type: features.find(({ id }) => id === typeId) };
}

/** For each of a feature's values, how far it is from the wish. As in a finder, no size fits any, and unisex suits all. */
export function shortfalls({ values, role, scale }: ItemFeature, wish: Wish): number[] {
  const suitsAll = (value: Value) =>
    (role === "size" || role === "audience") &&
    (value === null || (Array.isArray(value) && value.some((key) => FOR_ANYONE.test(key))));
  return values.map((value) => (suitsAll(value) ? 0 : shortfall(wish, value, scale?.deviation)));
}

export function productValue({ values, ofProduct }: ItemFeature, product: number): Value {
  return values[ofProduct[product]];
}

/** A number that products of one type share; 0 where the catalog does not say. */
export function typeOf({ type }: Items, product: number): number {
  return type?.ofProduct[product] ?? 0;
}

function byProduct(cells: Value[], codes: Int32Array, owners: Int32Array, products: number) {
  const values: Value[] = [];
  const known = new Map<string, number>();
  const codeOf = (value: Value) => {
    const key = JSON.stringify(value);
    if (!known.has(key)) known.set(key, values.push(value) - 1);
    return known.get(key) ?? 0;
  };
  codeOf(null);
  const recoded = cells.map(codeOf);
  const ofVariant = codes.map((code) => recoded[code]);
  const ofProduct = new Int32Array(products);
  ofVariant.forEach((code, variant) => {
    const held = ofProduct[owners[variant]];
    if (code === 0 || code === held) return;
    ofProduct[owners[variant]] = held === 0 ? code : codeOf(joined(values[held], values[code]));
  });
  return { values, ofVariant, ofProduct };
}

function joined(a: Value, b: Value): Value {
  return Array.isArray(a) && Array.isArray(b)
    ? [...new Set([...a, ...b])].toSorted(byText)
    : Math.min(Number(a), Number(b));
}
