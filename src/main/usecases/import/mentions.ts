import { cellOf } from "../../../core/shop/column.ts";
import { priceOf } from "../../../core/shop/product.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import { byText, keyOf } from "../../../core/lib/text.ts";
import { readNumber } from "../../../core/shop/cells.ts";
import { readImported } from "../../store/attributes.ts";
import { readResolved } from "../../store/importChoices.ts";
import { readListed } from "../../store/products.ts";
import type { Project } from "../../store/project.ts";
import { NAMES_A_PRODUCT } from "../../sources/files/mapping/fields.ts";
import { type Match, type Matchable, type Mention, productMatcher } from "../../../core/ingest/productMatcher.ts";
import { EXAMPLES, rowsNote, type Unmatched } from "../../sources/files/report.ts";
import { cellsFor, columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";

const PARTS = [...NAMES_A_PRODUCT, "variant", "vendor", "price"] as const;
const MAX_UNMATCHED = 200;
const MAX_CANDIDATES = 20;

export function readMatchable(project: Project): Matchable[] {
  const vendors = readImported(project, "products").find(({ name }) => /^(vendor|brand)$/.test(keyOf(name)));
  return readListed(project).map((product) => ({
    ...product,
    vendor: (vendors && cellOf(vendors, product.row)) ?? "",
  }));
}

/** A product in enough words to tell it from others of its name. */
export function productChoice(product: Matchable): { id: string; label: string } {
  const { id, name, vendor } = product;
  return { id, label: [name, vendor, priceOf(product), id === name ? "" : id].filter(Boolean).join(" · ") };
}

/** Finds the product of each row that is asked about, and keeps account of the rows that have none. */
export function productLookup(project: Project, sheet: Sheet) {
  const products = readMatchable(project);
  if (products.length === 0)
    throw new InputError(`${sheet.file} names products, but there are none yet. Import a products file with it.`);
  const match = productMatcher(products);
  const byId = new Map(products.map((product) => [product.id, product]));
  const resolved = readResolved(project);
  const mentionAt = mentionReader(sheet);
  const kinds = rowKinds(sheet);
  const found: (Match & { name: string; skipped?: boolean })[] = [];
  const missed: number[] = [];
  let matched = 0;

  function look(row: number) {
    const mention = mentionAt(row);
    const name = nameOf(mention);
    const { product, candidates } = match(mention);
    const chosen = resolved.get(keyOf(name));
    return { name, candidates, product: product ?? (chosen ? byId.get(chosen) : undefined), skipped: chosen === null };
  }

  /** `counts` is off for a row that is left out anyway. */
  function productOf(row: number, counts = true): Matchable | undefined {
    const { product } = (found[kinds[row]] ??= look(row));
    if (counts && product) matched++;
    else if (counts) missed.push(row);
    return product;
  }

  function account(): { notes: string[]; unmatched: Unmatched[] } {
    const of = (row: number) => found[kinds[row]];
    const {
      nameless = [],
      skipped = [],
      ambiguous = [],
      unknown = [],
    } = Object.groupBy(
      missed.toSorted((a, b) => a - b),
      (row) =>
        of(row).name === ""
          ? "nameless"
          : of(row).skipped
            ? "skipped"
            : of(row).candidates.length > 0
              ? "ambiguous"
              : "unknown",
    );
    const example = (rows: number[]) => (rows.length > 0 ? `"${of(rows[0]).name.slice(0, 60)}"` : "");
    if (
      matched + ambiguous.length + skipped.length === 0 &&
      unknown.length > 0 &&
      NAMES_A_PRODUCT.every((field) => field === "product_id" || !sheet.fields.includes(field))
    ) {
      throw new InputError(
        `No product_id in ${sheet.file} is in the catalog. The first is ${example(unknown)}. Export it with product handles, SKUs or names too.`,
      );
    }
    const unmatched = [...Map.groupBy([...ambiguous, ...unknown], (row) => keyOf(of(row).name)).values()]
      .toSorted((a, b) => b.length - a.length || byText(of(a[0]).name, of(b[0]).name))
      .slice(0, MAX_UNMATCHED)
      .map((rows) => ({
        name: of(rows[0]).name,
        count: rows.length,
        rows: rows.slice(0, EXAMPLES).map((row) => sheet.rowNumbers[row]),
        candidates: [...new Set([...new Set(rows.map(of))].flatMap(({ candidates }) => candidates))]
          .slice(0, MAX_CANDIDATES)
          .map(productChoice),
      }));
    const notes = [
      ...rowsNote(
        sheet,
        ambiguous,
        `skipped because it is not clear which product is meant, such as ${example(ambiguous)}`,
      ),
      ...rowsNote(sheet, unknown, `skipped for a product that is not in the catalog, such as ${example(unknown)}`),
      ...rowsNote(sheet, nameless, "skipped for naming no product"),
      ...rowsNote(sheet, skipped, "skipped, as you chose"),
    ];
    return { notes, unmatched };
  }

  return { productOf, account };
}

export function mentionReader(sheet: Sheet): (row: number) => Mention {
  const [id, handle, sku, name, variant, vendor, price] = PARTS.map((field) => cellsFor(sheet, field));
  return (row) => ({
    product_id: id(row),
    handle: handle(row),
    sku: sku(row),
    name: name(row),
    variant: variant(row),
    vendor: vendor(row),
    price: readNumber(price(row)) ?? null,
  });
}

/** How a mention is shown, and what its resolution is remembered by. */
export function nameOf({ product_id: id, handle, sku, name, variant, vendor }: Mention): string {
  if (name === "") return handle || sku || id;
  const details = [vendor, handle || sku || id].filter(Boolean).join(", ");
  return name + (variant && ` - ${variant}`) + (details && ` (${details})`);
}

/** Numbers the rows so that those which name their product alike share a number, and are looked up once. */
function rowKinds(sheet: Sheet): Int32Array {
  const [first, ...others] = PARTS.flatMap((field) => columnsFor(sheet, field));
  return others.reduce((kinds, { values, codes }) => {
    const known = new Map<number, number>();
    return kinds.map((kind, row) => {
      const pair = kind * values.length + codes[row];
      if (!known.has(pair)) known.set(pair, known.size);
      return known.get(pair) ?? 0;
    });
  }, first.codes);
}
