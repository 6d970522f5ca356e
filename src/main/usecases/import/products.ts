import { isDeepStrictEqual } from "node:util";
import { byText } from "../../../core/lib/text.ts";
import { formatPrice, signOf } from "../../../walk/amount.ts";
import { readImported, saveAttributes } from "../../store/attributes.ts";
import { addFormerListings } from "../../store/formerListings.ts";
import { changeProductIds, readKnown, saveCatalog } from "../../store/products.ts";
import type { Project } from "../../store/project.ts";
import { readCartProducts, readFacts } from "../../store/shop.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import type { SourceFile } from "../../sources/files/sourceFile.ts";
import { readDecision, saveDecision } from "../../store/decisions.ts";
import { catalogUpdate } from "./catalogUpdate.ts";
import { differingCells } from "./attributeChanges.ts";
import { rematch } from "./rematch.ts";
import { dropsAName, newIds } from "../../../core/ingest/productIdentity.ts";
import { fillCurrency } from "./currency.ts";
import { type ImportOutcome, namedCount } from "../../sources/files/report.ts";
import type { Sheet } from "../../sources/files/mapping/sheet.ts";
import { isWooCartProduct } from "../../../core/shop/wooCart.ts";
import { catalogIn, type ListedCatalog } from "../../sources/files/catalog/catalog.ts";
import { lacksMuch } from "../../../core/ingest/partialCatalog.ts";
import type { KnownProduct, ListedProduct } from "../../../core/ingest/listedProduct.ts";

const sorted = ({ variants }: ListedProduct) => variants.toSorted((a, b) => byText(a.id, b.id));

/** What may change about a product, as the report words it. */
const ASPECTS: Record<string, (product: ListedProduct) => unknown> = {
  id: ({ id }) => id,
  name: ({ name }) => name,
  status: ({ status }) => status,
  link: ({ url }) => url,
  picture: (product) => [product.image, ...sorted(product).flatMap(({ image }) => image ?? [])],
  variants: (product) => sorted(product).map(({ id, sku, options }) => [id, sku, options]),
  price: (product) => sorted(product).map(({ price }) => price),
  "was-price": (product) => sorted(product).map(({ wasPrice }) => wasPrice),
  stock: (product) => sorted(product).map(({ inStock }) => inStock),
};

/** Makes the file the catalog or, if it lists only a part of the shop, brings that part up to date. */
export function importProducts(project: Project, sheet: Sheet): ImportOutcome {
  const catalog = catalogIn(sheet);
  const { currency, revealed, notes } = catalog;
  const known = followProducts(project, sheet, catalog.products);
  const before = new Map([...known].filter(([, { status }]) => status !== "gone"));
  const { products, attributes, untouched, unlisted } = catalogUpdate(sheet, catalog, {
    products: Array.from(before, ([id, product]) => ({ ...product, id })),
    attributes: readImported(project, "products"),
    hasAddress: readDecision(project, "shop address") !== undefined,
  });
  const outdated = products.flatMap((product) => {
    const old = known.get(product.id);
    return old && dropsAName(old, product) ? old : [];
  });
  addFormerListings(project, outdated);
  const rows = saveCatalog(project, [...products, ...untouched]).subarray(0, products.length);
  const differing = differingCells(project, "products", attributes, rows).map((places) => new Set(places));
  saveAttributes(project, "products", attributes, rows);

  const cartChanged = saveCartProducts(project, catalog, untouched);
  const rematched = rematch(project);
  notes.push(...rematched.notes);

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
  const listed = new Set([...products, ...untouched].map(({ id }) => id));
  return {
    kept: products.length,
    changes: {
      added: namedCount(products.filter(({ id }) => !before.has(id)).map(({ name }) => name)),
      changed: namedCount(changed),
      gone: namedCount([...before].filter(([id]) => !listed.has(id)).map(([, { name }]) => name)),
    },
    unlisted: unlisted.length > 0 ? namedCount(unlisted.map(({ name }) => name)) : undefined,
    changedMore: filled || rematched.changed || cartChanged,
    notes,
    unmatched: [],
  };
}

/** Says whether they have changed. A product that the file leaves untouched stays as it was. */
function saveCartProducts(project: Project, { cartProducts }: ListedCatalog, untouched: ListedProduct[]): boolean {
  if (!cartProducts) return false;
  const before = { cartProducts: readCartProducts(project) };
  const ids = [...cartProducts, ...untouched.filter((each) => isWooCartProduct(before, each)).map(({ id }) => id)];
  if (isDeepStrictEqual(new Set(ids), before.cartProducts)) return false;
  saveDecision(project, "cart products", ids);
  return true;
}

/** A stray file, or another shop's site, would put its products beside the shop's own. */
export function checkSameShop(
  { file, layout }: Sheet,
  { changes, kept, unlisted }: ImportOutcome,
  confirmed: boolean,
): void {
  if (layout.whole || changes.added.count < kept || (!unlisted && changes.gone.count === 0)) return;
  const replace = "If it is to replace them all, say so with --whole-catalog.";
  if (layout.live)
    throw new InputError(`${file} has none of this project's products. Start a new project for it. ${replace}`);
  if (!confirmed)
    throw new InputError(
      `${file} was taken for a catalog, but has none of your products. If it is to add to them, say so with --products. ${replace}`,
    );
}

/** Says whether the address is new. */
export function rememberAddress(project: Project, files: SourceFile[]): boolean {
  const address = files.find(({ live }) => live)?.live?.address;
  if (address === undefined || address === readDecision(project, "shop address")) return false;
  saveDecision(project, "shop address", address);
  return true;
}

/** Gives stored products the new ids under which they are `listed`. Returns them all as they were, by their ids now. */
function followProducts(project: Project, { layout }: Sheet, listed: ListedProduct[]): Map<string, KnownProduct> {
  const stored = readKnown(project);
  const ids = new Set(listed.map(({ id }) => id));
  const ifWhole = newIds(stored, listed, true);
  const missing = stored.filter((product) => !ids.has(product.id) && !ifWhole.has(product));
  const renamed = (layout.whole ?? !lacksMuch(stored, missing)) ? ifWhole : newIds(stored, listed, false);
  changeProductIds(project, renamed);
  return new Map(stored.map((product) => [renamed.get(product) ?? product.id, product]));
}
