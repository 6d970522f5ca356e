import { inferType } from "../../../core/shop/attribute.ts";
import { isUnknown, readList, readNumber } from "../../../core/shop/cells.ts";
import { cellOf, type Column, columnOf, respelled } from "../../../core/shop/column.ts";
import type { ConflictChoice } from "../../../core/ingest/reconcileOrder.ts";
import { range } from "../../../core/lib/numbers.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { byText, counted, keyOf } from "../../../core/lib/text.ts";
import { digest } from "../../lib/digest.ts";
import { saveAttributes } from "../../store/attributes.ts";
import { readDecision, saveDecision } from "../../store/decisions.ts";
import { readListed, saveCatalog } from "../../store/products.ts";
import type { Project } from "../../store/project.ts";
import { differingCells } from "./attributeChanges.ts";
import { currencyOf } from "../../sources/files/catalog/prices.ts";
import { fillCurrency } from "./currency.ts";
import type { Field } from "../../sources/files/mapping/fields.ts";
import { cellsFor, checkUnrounded, columnFor, columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import type { ImportOutcome } from "../../sources/files/report.ts";
import { cellReader, emptyCellError } from "../../sources/files/table.ts";
import { importOrders } from "./orders.ts";
import { rematch } from "./rematch.ts";
import { importReviews } from "./reviews.ts";

const BUDGET = "budget";

/**
 * A flat table, a case to a row. Each case becomes a shopper, who has its wishes, with one order or, if the table has
 * ratings or text, reviews. A project with no catalog of its own gets the table's products.
 */
export function importCaseTable(
  project: Project,
  sheet: Sheet,
  progress: Progress,
  conflicts?: ConflictChoice,
): ImportOutcome {
  const makesCatalog = readDecision(project, "catalog is from cases") ?? readListed(project).length === 0;
  const byProduct = rowsByProduct(sheet);
  const catalog = makesCatalog ? addProducts(project, sheet, byProduct) : undefined;

  const price = columnFor(sheet, "price");
  const [wishes, facts] = [columnsFor(sheet, "wish"), columnsFor(sheet, "attribute")];
  // A price that differs from case to case is what the shopper was willing to pay.
  const isBudget =
    price &&
    [...byProduct.values()].some((rows) => rows.some((row) => price.codes[row] !== price.codes[rows[0]])) &&
    ![...wishes, ...facts].some(({ name }) => keyOf(name) === BUDGET);
  if (isBudget) wishes.push({ ...price, name: BUDGET });
  const keys = (columns: Column[]) => columns.map(({ name }) => keyOf(name));
  const before = readDecision(project, "wish columns");
  const wishKeys = [...new Set([...before, ...keys(wishes)])].filter((key) => !keys(facts).includes(key));
  saveDecision(project, "wish columns", wishKeys);

  const isRated = sheet.fields.some((field) => field === "rating" || field === "text");
  const ids = caseIds(sheet);
  const parts: [Field, Column[]][] = [
    ["order_id", isRated ? [] : [ids]],
    ["shopper_id", [ids]],
    catalog ? ["product_id", [productIds(sheet)]] : ["product_id", columnsFor(sheet, "product_id")],
    ["name", catalog ? [] : columnsFor(sheet, "name")],
    ...(["rating", "text", "date"] as const).map((field): [Field, Column[]] => [field, columnsFor(sheet, field)]),
    ["attribute", [...wishes, ...facts]],
  ];
  const history = {
    ...sheet,
    columns: parts.flatMap(([, columns]) => columns),
    fields: parts.flatMap(([field, columns]) => columns.map(() => field)),
  };
  const outcome = isRated
    ? importReviews(project, history, progress)
    : importOrders(project, history, progress, conflicts);
  return {
    ...outcome,
    changedMore: outcome.changedMore || catalog?.changed || wishKeys.join() !== before.join(),
    notes: [
      ...(catalog ? [`It names ${counted(byProduct.size, "product")}, which make up the catalog.`] : []),
      ...(isBudget ? ["Prices differ from case to case, so each is also kept as that shopper's budget."] : []),
      ...outcome.notes,
    ],
  };
}

/** From now on, a table of cases must find its products in the catalog, and leave it alone. */
export function noteOwnCatalog(project: Project): void {
  if (readDecision(project, "catalog is from cases")) saveDecision(project, "catalog is from cases", false);
}

/** A name may be all that tells a product, so two that look the same must be the same. */
function nameReader(sheet: Sheet): (row: number) => string {
  const name = cellsFor(sheet, "name");
  return (row) => name(row).normalize().replaceAll(/\s+/g, " ");
}

function productIds(sheet: Sheet): Column {
  const [id, name] = [cellsFor(sheet, "product_id"), nameReader(sheet)];
  return columnOf(
    "product",
    sheet.rowNumbers.map((_, row) => id(row) || name(row)),
  );
}

function rowsByProduct(sheet: Sheet): Map<string, number[]> {
  const ids = productIds(sheet);
  const rows = Map.groupBy(range(ids.codes.length), (row) => cellOf(ids, row));
  rows.delete("");
  return rows;
}

/** Without a column of ids, a case is identified by its content. */
function caseIds(sheet: Sheet): Column {
  checkUnrounded(sheet, "case_id");
  const given = columnFor(sheet, "case_id");
  const empty = given?.codes.indexOf(0) ?? -1;
  if (given && empty >= 0) throw emptyCellError(sheet, empty, given.name);
  if (given) return { ...respelled(given, (cell) => cell && `case:${cell}`), name: "case id" };
  const columns = sheet.columns.toSorted((a, b) => byText(keyOf(a.name), keyOf(b.name)));
  const twins = new Map<string, number>();
  return columnOf(
    "case id",
    sheet.rowNumbers.map((_, row) => {
      const content = digest(JSON.stringify(columns.map((column) => cellOf(column, row))));
      twins.set(content, (twins.get(content) ?? 0) + 1);
      return `case:${content}:${twins.get(content)}`;
    }),
  );
}

/** Where a product's rows differ, it has their lowest number, or all of their words. Earlier tables' products stay. */
function addProducts(project: Project, sheet: Sheet, byProduct: Map<string, number[]>): { changed: boolean } {
  const priceAt = cellReader(sheet, columnFor(sheet, "price"), readNumber, "a price");
  const nameAt = nameReader(sheet);
  const products = Array.from(byProduct, ([id, rows]) => {
    const [price = null] = rows.flatMap((row) => priceAt(row) ?? []).toSorted((a, b) => a - b);
    const [name = id] = rows.map(nameAt).filter(Boolean).toSorted(byText);
    return {
      id,
      name,
      status: "active" as const,
      url: null,
      image: null,
      variants: [{ id, sku: null, options: {}, price, inStock: null }],
    };
  });
  const attributes = columnsFor(sheet, "feature").map((column) => {
    const isNumber = inferType(column) === "number";
    const cells = Array.from(byProduct.values(), (rows) => {
      const held = [...new Set(rows.map((row) => cellOf(column, row)))].filter((cell) => !isUnknown(cell));
      if (!isNumber) return [...new Set(held.flatMap(readList))].toSorted(byText).join("|");
      return held.toSorted((a, b) => (readNumber(a) ?? Infinity) - (readNumber(b) ?? Infinity))[0] ?? "";
    });
    return columnOf(column.name, cells);
  });

  const earlier = new Map(readListed(project).map((product) => [product.id, product]));
  const others = [...earlier.values()].filter(({ id }) => !byProduct.has(id));
  const rows = saveCatalog(project, [...products, ...others]).subarray(0, products.length);
  const differs = differingCells(project, "products", attributes, rows).some((places) => places.length > 0);
  saveAttributes(project, "products", attributes, rows);
  saveDecision(project, "catalog is from cases", true);
  rematch(project);
  const currency = currencyOf(sheet);
  const isNew = ({ id, name, variants }: (typeof products)[number]) =>
    earlier.get(id)?.name !== name || earlier.get(id)?.variants[0].price !== variants[0].price;
  return { changed: (currency && fillCurrency(project, currency)) || differs || products.some(isNew) };
}
