import { InputError } from "../../core/inputError.ts";
import { type Progress, stage } from "../../core/progress.ts";
import { importOrders } from "../import/orders.ts";
import { importProducts } from "../import/products.ts";
import { layoutOf } from "../import/mapping.ts";
import { openCsv } from "../import/readCsv.ts";
import { leftOutNotes, type Outcome } from "../import/report.ts";
import { importReviews } from "../import/reviews.ts";
import { importShoppers } from "../import/shoppers.ts";
import { type Role, ROLES, type SourceFile } from "../import/sourceFile.ts";
import { readSheet, type Sheet } from "../import/sheet.ts";
import { createOrChangeProject, type Project } from "../store/project.ts";
import { readFacts, saveFacts } from "../store/shop.ts";

export type ImportReport = (Outcome & { file: string; role: Role })[];

const IMPORTERS: Record<Role, (project: Project, table: Sheet, progress: Progress) => Outcome> = {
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
      const csv = openCsv(file);
      const head = csv.read(() => {}, undefined, 200);
      const layout = layoutOf(head, file, []);
      return { table: readSheet(csv, layout, part(index)), role: layout.role, left: leftOutNotes(head, layout) };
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
    const report = tables.map(({ table, role, left }, index) => {
      const { rows, notes } = IMPORTERS[role](project, table, part(files.length + index));
      return { file: table.file, role, rows, notes: [...notes, ...left] };
    });
    const facts = readFacts(project);
    saveFacts(project, { ...facts, madeUp: madeUp ?? false, dataRevision: facts.dataRevision + 1 });
    progress("Finishing", 1);
    return report;
  });
}

export function previewImport(_request: { path: string }, _progress: Progress): void {}
