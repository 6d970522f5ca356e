import { statSync } from "node:fs";
import type { Attribute, AttributeType } from "../../core/shop/attribute.ts";
import type { EditedAttribute } from "../../core/shop/edits/applyEdits.ts";
import type { Owner } from "../../core/shop/edits/edit.ts";
import { having, sorted, unfilled } from "../../core/shop/findRows.ts";
import { priceOf, type Product, availabilityName } from "../../core/shop/product.ts";
import type { Progress } from "../../core/lib/progress.ts";
import type { Unit } from "../../walk/amount.ts";
import { readEdited } from "../store/attributes.ts";
import { findHistory, historyHeadings, type HistoryTable, readHistoryCells } from "../store/historyTables.ts";
import { readIds } from "../store/ids.ts";
import { listedRows, readProducts } from "../store/products.ts";
import { type Project, readProject } from "../store/project.ts";
import { readFacts } from "../store/shop.ts";
import { searched, searchWords } from "../../core/shop/search.ts";
import { cached } from "../lib/cache.ts";

export type TableName = Owner | HistoryTable;

export type TableQuery = {
  table: TableName;
  search?: string;
  /** The key of a heading. */
  sort?: string;
  descending?: boolean;
  /** Only rows where the attribute with this header has `value`; with no value, those still to be filled in. */
  where?: string;
  value?: string;
};

/** An attribute's key is its header after `attribute:`, so that it cannot clash with a built-in column's. */
type Heading = { key: string; name: string };
export type TableRow = { cells: string[]; product?: Product };
export type TablePage = { headings: Heading[]; total: number; rows: TableRow[]; currency: Unit };

type Found = { headings: Heading[]; rows: Int32Array; read(project: Project, rows: number[]): TableRow[] };
type Field = { key: string; attribute: Attribute };

const MAX_CELL = 600;

/** Reads a page of a table. It holds on to the last search, so that scrolling does not sort again. */
export function tablePage(
  { path, from, count, ...query }: TableQuery & { path: string; from: number; count: number },
  progress: Progress,
): TablePage {
  return readProject(path, (project) => {
    const { dataRevision, currency } = readFacts(project);
    const found = cached("tableRows", [path, statSync(path).mtimeMs, dataRevision, query], () =>
      find(project, query, progress),
    );
    const rows = found
      .read(project, [...found.rows.subarray(from, from + count)])
      .map((row) => ({ ...row, cells: row.cells.map((cell) => cell.slice(0, MAX_CELL)) }));
    return { headings: found.headings, total: found.rows.length, rows, currency };
  });
}

/** The ids of all the products that a query finds. */
export function findProductIds({ path, ...query }: Omit<TableQuery, "table"> & { path: string }): string[] {
  return readProject(path, (project) => {
    const found = findProducts(project, query);
    return found.read(project, [...found.rows]).flatMap(({ product }) => product?.id ?? []);
  });
}

function find(project: Project, query: TableQuery, progress: Progress): Found {
  const { table, search = "", sort, descending = false } = query;
  const report = (done: number) => progress(`Going through the ${table}`, done);
  report(0);
  if (table === "products") return findProducts(project, query);
  if (table === "shoppers") return findShoppers(project, query);
  return {
    headings: historyHeadings(table).map((name) => ({ key: name, name })),
    rows: findHistory(project, table, searchWords(search), { heading: sort, descending }, report),
    read: (open, rows) => readHistoryCells(open, table, rows).map((cells) => ({ cells })),
  };
}

function findProducts(project: Project, query: Omit<TableQuery, "table">): Found {
  const products = readProducts(project);
  const rows = Int32Array.from(products, ({ row }) => row);
  const field = (name: string, type: AttributeType, cell: (product: Product) => string | number | undefined) =>
    builtIn(
      name,
      type,
      rows,
      products.map((product) => String(cell(product) ?? "")),
    );
  const name = field("Product", "text", (product) => product.name);
  const attributes = readEdited(project, "products");
  const fields = [
    name,
    field("Price", "number", priceOf),
    field("Variants", "number", ({ variants }) => variants.length),
    field("Availability", "category", availabilityName),
    ...attributeFields(attributes, query.where),
    field("Id", "text", ({ id }) => id),
  ];
  const where = attributes.find(({ edit }) => edit.column === query.where);
  const kept = !where
    ? rows
    : query.value
      ? having(listedRows(products), where.attribute, query.value)
      : unfilled(where, products);
  const productAt = new Map(products.map((product) => [product.row, product]));
  return foundAmong(sorted(kept, name.attribute, false), fields, query, productAt);
}

function findShoppers(project: Project, query: TableQuery): Found {
  const { rows: numbers, ids } = readIds(project, "shoppers");
  const rows = Int32Array.from(numbers);
  const attributes = readEdited(project, "shoppers");
  const where = attributes.find(({ edit }) => edit.column === query.where);
  const fields = [builtIn("Shopper", "text", rows, ids), ...attributeFields(attributes, query.where)];
  return foundAmong(where ? having(rows, where.attribute, query.value ?? "") : rows, fields, query);
}

function foundAmong(
  rows: Int32Array,
  fields: Field[],
  { search = "", sort, descending = false }: Omit<TableQuery, "table">,
  productAt?: Map<number, Product>,
): Found {
  const columns = fields.map(({ attribute }) => attribute);
  const matching = searched(rows, columns, search);
  const by = fields.find(({ key }) => key === sort);
  return {
    headings: fields.map(({ key, attribute }) => ({ key, name: attribute.name })),
    rows: by ? sorted(matching, by.attribute, descending) : matching,
    read: (_, page) =>
      page.map((row) => ({
        cells: columns.map(({ values, codes, type }) => {
          const cell = values[codes[row] ?? 0];
          return type === "list" ? cell.replaceAll("|", ", ") : cell;
        }),
        product: productAt?.get(row),
      })),
  };
}

/** The attribute to narrow by comes first, then the added ones; free text comes last. */
function attributeFields(attributes: EditedAttribute[], where: string | undefined): Field[] {
  const place = ({ edit, attribute }: Pick<EditedAttribute, "edit" | "attribute">) =>
    edit.column === where ? 0 : edit.own ? 1 : attribute.type === "text" ? 3 : 2;
  return attributes
    .filter(({ edit, attribute }) => !edit.hidden && (attribute.type !== "empty" || place({ edit, attribute }) < 2))
    .toSorted((a, b) => place(a) - place(b))
    .map(({ edit, attribute }) => ({ key: `attribute:${edit.column}`, attribute }));
}

function builtIn(name: string, type: AttributeType, rows: Int32Array, cells: string[]): Field {
  const codes = new Int32Array(rows.reduce((length, row) => Math.max(length, row + 1), 0));
  for (let index = 0; index < rows.length; index++) codes[rows[index]] = index + 1;
  return { key: name, attribute: { name, type, values: ["", ...cells], codes } };
}
