import { cellOf } from "../../../core/shop/column.ts";
import { priceOf } from "../../../core/shop/product.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import { byText, keyOf } from "../../../core/lib/text.ts";
import { readNumber } from "../../../core/shop/cells.ts";
import { readImported } from "../../store/attributes.ts";
import { readResolved } from "../../store/importChoices.ts";
import { mentionText, mentionWriter, readMentions } from "../../store/mentions.ts";
import { readKnown } from "../../store/products.ts";
import type { Project } from "../../store/project.ts";
import { NAMES_A_PRODUCT } from "../../sources/files/mapping/fields.ts";
import { type MentionMatch, mentionMatcher, nameOf } from "../../../core/ingest/mentions.ts";
import type { Matches } from "../../../core/ingest/orderRecord.ts";
import type { ReferableProduct, ProductReference } from "../../../core/ingest/productMatcher.ts";
import { withoutContacts } from "../../sources/files/privacy.ts";
import { withoutMarkup } from "../../sources/files/reading/plainText.ts";
import { EXAMPLES, rowsNote, type Unmatched } from "../../sources/files/report.ts";
import { cellsFor, columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";

const PARTS = [...NAMES_A_PRODUCT, "variant", "vendor", "price"] as const;
const MAX_UNMATCHED = 200;
export const MAX_CANDIDATES = 20;

export function readMatchable(project: Project): ReferableProduct[] {
  const vendors = readImported(project, "products").find(({ name }) => /^(vendor|brand)$/.test(keyOf(name)));
  return readKnown(project).map((product) => ({
    ...product,
    vendor: (vendors && cellOf(vendors, product.row)) ?? "",
  }));
}

/** A product in enough words to tell it from others of its name. */
export function productChoice(product: ReferableProduct): { id: string; label: string } {
  const { id, name, vendor } = product;
  return { id, label: [name, vendor, priceOf(product), id === name ? "" : id].filter(Boolean).join(" · ") };
}

/** `row` is the mention's. */
type Found = MentionMatch & { row: number; mention: ProductReference; name: string };

/**
 * Finds the product of each row that is asked about, and keeps account of the rows that have none. If it `stores`, it
 * adds each new mention to the project.
 */
export function productLookup(project: Project, sheet: Sheet, stores = true) {
  const [products, stored] = [readMatchable(project), stores ? readMentions(project) : []];
  const write = stores ? mentionWriter(project) : () => 0;
  const fate = stores ? "kept but not yet counted," : "skipped";
  const match = mentionMatcher(
    products,
    readResolved(project),
    stored.map(({ mention }) => mention),
  );
  const byParts = new Map(stored.map((each) => [mentionText(each.mention), each]));
  const byRow = new Map(stored.map((each) => [each.row, each]));
  const mentionAt = mentionReader(sheet);
  const kinds = rowKinds(sheet);
  const found: Found[] = [];
  const missed: number[] = [];
  let matched = 0;

  function look(row: number): Found {
    const mention = mentionAt(row);
    const text = mentionText(mention);
    let known = byParts.get(text);
    const result = match(mention, known?.product);
    if (!known) {
      const fresh = { mention, product: result.product?.row ?? null, variant: result.variant };
      known = { ...fresh, row: write(fresh) };
      byParts.set(text, known);
      byRow.set(known.row, known);
    }
    return { ...result, row: known.row, mention, name: nameOf(mention) };
  }

  /** `counts` is off for a row that is left out anyway. */
  function mentionOn(row: number, counts = true): Found {
    const result = (found[kinds[row]] ??= look(row));
    if (counts && result.product) matched++;
    else if (counts) missed.push(row);
    return result;
  }

  const of = (row: number) => found[kinds[row]];
  const example = (rows: number[]) => (rows.length > 0 ? `"${of(rows[0]).name.slice(0, 60)}"` : "");

  /** Review apps export Shopify's numeric ids, which its catalog lacks, and so would never be matched. */
  function checkIds(): void {
    const isUnknown = (row: number) => !of(row).decided && of(row).candidates.length === 0;
    const named = missed.filter((row) => of(row).name !== "");
    const hasOnlyIds = NAMES_A_PRODUCT.every((field) => field === "product_id" || !sheet.fields.includes(field));
    if (hasOnlyIds && products.length > 0 && matched === 0 && named.length > 0 && named.every(isUnknown))
      throw new InputError(
        `No product_id in ${sheet.file} is in the catalog. The first is ${example(named)}. Export it with product handles, SKUs or names too.`,
      );
  }

  function account(): { notes: string[]; unmatched: Unmatched[] } {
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
          : of(row).decided
            ? "skipped"
            : of(row).candidates.length > 0
              ? "ambiguous"
              : "unknown",
    );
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
        `${fate} because it is not clear which product is meant, such as ${example(ambiguous)}`,
      ),
      ...rowsNote(sheet, unknown, `${fate} for a product that is not in the catalog, such as ${example(unknown)}`),
      ...rowsNote(sheet, nameless, "skipped for naming no product"),
      ...rowsNote(sheet, skipped, "left out, as you chose"),
    ];
    return { notes, unmatched };
  }

  const matches: Matches = (mention) => byRow.get(mention) ?? { product: null, variant: null };
  return { mentionOn, matches, account, checkIds };
}

export function mentionReader(sheet: Sheet): (row: number) => ProductReference {
  const [id, handle, sku, name, variant, vendor, price] = PARTS.map((field) => cellsFor(sheet, field));
  return (row) => ({
    product_id: id(row),
    handle: handle(row),
    sku: sku(row),
    name: plainName(name(row)),
    variant: variant(row),
    vendor: vendor(row),
    price: readNumber(price(row)) ?? null,
  });
}

/** WooCommerce writes names as HTML. A personalised item's name may hold an address. */
function plainName(name: string): string {
  return withoutMarkup(name.includes("@") ? withoutContacts(name) : name);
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
