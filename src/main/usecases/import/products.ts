import { isDeepStrictEqual } from "node:util";
import { byText, keyOf } from "../../../core/lib/text.ts";
import { formatPrice, signOf } from "../../../walk/amount.ts";
import { readImported, saveAttributes } from "../../store/attributes.ts";
import { readListed, saveCatalog } from "../../store/products.ts";
import type { Project } from "../../store/project.ts";
import { readFacts } from "../../store/shop.ts";
import { differingCells } from "./attributeChanges.ts";
import { fillCurrency } from "./currency.ts";
import { type Outcome, namedCount } from "../../sources/files/report.ts";
import type { Sheet } from "../../sources/files/mapping/sheet.ts";
import { catalogIn } from "../../sources/files/catalog/catalog.ts";
import type { ListedProduct } from "../../../core/ingest/listedProduct.ts";

const sorted = ({ variants }: ListedProduct) => variants.toSorted((a, b) => byText(a.id, b.id));

/** What may change about a product, as the report words it. */
const ASPECTS: Record<string, (product: ListedProduct) => unknown> = {
  name: ({ name }) => name,
  status: ({ status }) => status,
  link: ({ url }) => url,
  picture: ({ image }) => image,
  variants: (product) => sorted(product).map(({ id, sku, options }) => [id, sku, options]),
  price: (product) => sorted(product).map(({ price }) => price),
  stock: (product) => sorted(product).map(({ inStock }) => inStock),
};

/** Makes the file the catalog. */
export function importProducts(project: Project, sheet: Sheet): Outcome {
  const { products, attributes: given, currency, revealed, notes } = catalogIn(sheet);
  // Attributes that the file no longer has are cleared for its products.
  const keys = new Set(given.map(({ name }) => keyOf(name)));
  const dropped = readImported(project, "products").filter(({ name }) => !keys.has(keyOf(name)));
  const attributes = [
    ...given,
    ...dropped.map(({ name }) => ({ name, values: [""], codes: new Int32Array(products.length) })),
  ];
  const before = new Map(
    readListed(project)
      .filter(({ status }) => status !== "gone")
      .map((product) => [product.id, product]),
  );
  const rows = saveCatalog(project, products);
  const differing = differingCells(project, "products", attributes, rows).map((places) => new Set(places));
  saveAttributes(project, "products", attributes, rows);

  const unit = currency ?? revealed?.unit;
  const filled = unit && fillCurrency(project, unit);
  if (filled && revealed)
    notes.push(
      `Going by ${revealed.source}, prices are shown like ${formatPrice(10, revealed.unit)}. Change the currency if that is wrong.`,
    );
  const shown = readFacts(project).currency;
  if (currency && signOf(currency) !== signOf(shown))
    notes.push(
      `Its prices read like ${formatPrice(10, currency)}, but the shop's are shown like ${formatPrice(10, shown)}. Change the currency if that is wrong.`,
    );

  const changed = products.flatMap((product, place) => {
    const old = before.get(product.id);
    if (!old) return [];
    const aspects = [
      ...Object.keys(ASPECTS).filter((aspect) => !isDeepStrictEqual(ASPECTS[aspect](old), ASPECTS[aspect](product))),
      ...attributes.filter((_, at) => differing[at].has(place)).map(({ name }) => name),
    ];
    return aspects.length > 0 ? `${product.name} (${aspects.join(", ")})` : [];
  });
  const listed = new Set(products.map(({ id }) => id));
  return {
    kept: products.length,
    changes: {
      added: namedCount(products.filter(({ id }) => !before.has(id)).map(({ name }) => name)),
      changed: namedCount(changed),
      gone: namedCount([...before.values()].filter(({ id }) => !listed.has(id)).map(({ name }) => name)),
    },
    changedMore: filled,
    notes,
    unmatched: [],
  };
}
