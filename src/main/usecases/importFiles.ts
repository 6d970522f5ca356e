import { InputError } from "../../core/inputError.ts";
import { type Progress, stage } from "../../core/progress.ts";
import { importOrders } from "../import/orders.ts";
import { importProducts } from "../import/products.ts";
import { readTable } from "../import/readTable.ts";
import type { Outcome } from "../import/report.ts";
import { importReviews } from "../import/reviews.ts";
import { importShoppers } from "../import/shoppers.ts";
import { type Role, ROLES, type SourceFile } from "../import/sourceFile.ts";
import { findColumn, type Table } from "../import/table.ts";
import { createOrChangeProject, type Project } from "../store/project.ts";
import { readFacts, saveFacts } from "../store/shop.ts";

export type ImportReport = (Outcome & { file: string; role: Role })[];

const IMPORTERS: Record<Role, (project: Project, table: Table, progress: Progress) => Outcome> = {
  products: importProducts,
  shoppers: importShoppers,
  reviews: importReviews,
  orders: importOrders,
};

/** Imports all of the files or none, making the project if it is missing. */
export function importFiles(
  { path, files, madeUp }: { path: string; files: SourceFile[]; madeUp?: true },
  progress: Progress,
): ImportReport {
  const part = (index: number) => stage(progress, index / (2 * files.length), (index + 1) / (2 * files.length));
  const tables = files
    .map((file, index) => {
      const table = readTable(file, part(index));
      if (table.rowNumbers.length === 0) throw new InputError(`${file.name} has a header but no rows.`);
      return { table, role: file.role ?? roleOf(table) };
    })
    .toSorted((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));

  const [catalog, second] = tables.filter(({ role }) => role === "products");
  if (second)
    throw new InputError(
      `${catalog.table.file} and ${second.table.file} both list products. The catalog must be one file.`,
    );

  return createOrChangeProject(path, (project) => {
    if (readFacts(project).madeUp)
      throw new InputError("The sample shop holds only made-up data. Start a new project for your own files.");
    const report = tables.map(({ table, role }, index) => ({
      file: table.file,
      role,
      ...IMPORTERS[role](project, table, part(files.length + index)),
    }));
    const facts = readFacts(project);
    saveFacts(project, { ...facts, madeUp: madeUp ?? false, dataRevision: facts.dataRevision + 1 });
    progress("Finishing", 1);
    return report;
  });
}

function roleOf(table: Table): Role {
  if (findColumn(table, "rating") && findColumn(table, "shopper_id") && findColumn(table, "product_id"))
    return "reviews";
  if (findColumn(table, "order_id")) return "orders";
  if (!findColumn(table, "product_id")) return "shoppers";
  return findColumn(table, "shopper_id") ? "reviews" : "products";
}

export function previewImport(_request: { path: string }, _progress: Progress): void {}
