import { InputError } from "../../core/lib/inputError.ts";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { counted } from "../../core/lib/text.ts";
import { joinedParts } from "../sources/files/catalog/parts.ts";
import { saveCurrency } from "./import/currency.ts";
import type { Layout } from "../sources/files/mapping/mapping.ts";
import { importCaseTable, noteOwnCatalog } from "./import/caseTable.ts";
import { importOrders } from "./import/orders.ts";
import { checkSameShop, importProducts, rememberAddress } from "./import/products.ts";
import {
  changedAnything,
  ERASED,
  leftOutNotes,
  skippedNotes,
  tabNotes,
  type Outcome,
  unnamed,
} from "../sources/files/report.ts";
import { importReviews } from "./import/reviews.ts";
import { readSheet, type Sheet } from "../sources/files/mapping/sheet.ts";
import { importVisitLog } from "./import/visitLog.ts";
import { importShoppers } from "./import/shoppers.ts";
import { type FileChoices, type Role, ROLES, type SourceFile } from "../sources/files/sourceFile.ts";
import { unpack } from "../sources/files/reading/openFile.ts";
import { noteDataChanged } from "../store/decisions.ts";
import { dropErasedVisits } from "../store/erasing.ts";
import { type Resolution, saveMapping, saveResolved } from "../store/importChoices.ts";
import { readProducts } from "../store/products.ts";
import { createOrChangeProject, type Project, readProject } from "../store/project.ts";
import { countRows, readFacts, saveFacts } from "../store/shop.ts";
import { type FileColumns, columnsOf, openTable, rememberedIn } from "./fileColumns.ts";
import { currencyUnit } from "../sources/currency.ts";

export type ImportRequest = {
  path: string;
  files: SourceFile[];
  resolutions?: Resolution[];
  /** An ISO 4217 code, which overrules what the files say. */
  currency?: string;
  /** Reports what would happen, and saves nothing. */
  dryRun?: boolean;
  madeUp?: true;
};

/** `choices` go with the files as they are once unpacked, in order. */
export type PackedRequest = ImportRequest & { choices?: FileChoices[] };

export type FileReport = Outcome & {
  file: string;
  role: Role | "visits";
  /** A log of visits has no columns. */
  layout?: Layout;
  rows: number;
  changed: boolean;
  /** Which columns were not read, and why. */
  leftOut: string[];
};
export type ImportReport = FileReport[];

const IMPORTERS: Record<Role, (project: Project, sheet: Sheet, progress: Progress) => Outcome> = {
  products: importProducts,
  shoppers: importShoppers,
  reviews: importReviews,
  orders: importOrders,
  cases: importCaseTable,
};

/** Thrown to roll an import back, with what it would have done. */
class Unsaved extends Error {
  report: ImportReport = [];
}

/** Imports all of these CSV files and logs, or none, making the project if it is missing. */
export function importFiles(
  { path, files, resolutions = [], currency, dryRun, madeUp }: ImportRequest,
  progress: Progress,
): ImportReport {
  const logs = files.filter(({ visits }) => visits);
  const parts = 2 * files.length - logs.length;
  const part = (index: number) => stage(progress, index / parts, (index + 1) / parts);
  const unit = currency === undefined ? undefined : currencyUnit(currency);
  const remembered = rememberedIn(path);
  const read = files
    .filter(({ visits }) => !visits)
    .map((file, index) => {
      const { csv, head, layout } = openTable(file, remembered);
      const chosen = file.columns !== undefined || file.dayFirst !== undefined || file.tab !== undefined;
      return {
        sheet: readSheet(csv, layout, part(index)),
        chosen,
        confirmed: !layout.guessed || file.role !== undefined,
        notes: [...tabNotes(layout), ...(file.live?.notes ?? [])],
        leftOut: leftOutNotes(head, layout),
      };
    })
    .toSorted((a, b) => ROLES.indexOf(a.sheet.layout.role) - ROLES.indexOf(b.sheet.layout.role));

  const catalogs = read.filter(({ sheet }) => sheet.layout.role === "products");
  const sheets = [
    ...catalogs
      .slice(0, 1)
      .map((first) => ({ ...first, sheet: catalogs.map(({ sheet }) => sheet).reduce(joinedParts) })),
    ...read.slice(catalogs.length),
  ];

  function save(project: Project): ImportReport {
    if (readFacts(project).madeUp)
      throw new InputError("The sample shop holds only made-up data. Start a new project for your own files.");
    if (resolutions.length > 0) saveResolved(project, resolutions);
    const report = sheets.map(({ sheet, chosen, confirmed, notes, leftOut }, index): FileReport => {
      const { file, layout, rowNumbers } = sheet;
      if (chosen) saveMapping(project, layout);
      if (layout.role === "products") noteOwnCatalog(project);
      const outcome = IMPORTERS[layout.role](project, sheet, part(read.length + index));
      if (layout.role === "products") checkSameShop(sheet, outcome, confirmed);
      return {
        ...outcome,
        file,
        role: layout.role,
        layout,
        rows: rowNumbers.length,
        changed: changedAnything(outcome),
        notes: [...outcome.notes, ...skippedNotes(sheet), ...notes],
        leftOut,
      };
    });
    for (const [index, log] of logs.entries()) {
      const outcome = withoutErasedVisits(project, importVisitLog(project, log, part(2 * read.length + index)));
      report.push({ ...outcome, file: log.name, role: "visits", changed: changedAnything(outcome), leftOut: [] });
    }
    checkResolutions(project, resolutions);
    progress("Finishing", 1);

    const changed = (unit && saveCurrency(project, unit)) || report.some((each) => each.changed);
    const decided = rememberAddress(project, files) || resolutions.length > 0 || sheets.some(({ chosen }) => chosen);
    if (dryRun || !(changed || decided)) throw Object.assign(new Unsaved(), { report });
    if (madeUp) saveFacts(project, { ...readFacts(project), madeUp });
    if (changed) noteDataChanged(project);
    return report;
  }

  try {
    return createOrChangeProject(path, save);
  } catch (error) {
    if (error instanceof Unsaved) return error.report;
    throw error;
  }
}

/** As `importFiles`, for files of any kind. */
export async function unpackAndImport(request: PackedRequest, progress: Progress): Promise<ImportReport> {
  return importFiles({ ...request, files: await unpacked(request, progress) }, progress);
}

/** `report` is left out where there is nothing to compare with, or a file's columns need checking first. */
export type ImportPlan = { files: FileColumns[]; report?: ImportReport; problem?: string };

/** What the files are taken for, and what importing them would change. */
export async function previewImport(request: PackedRequest, progress: Progress): Promise<ImportPlan> {
  const sources = await unpacked(request, progress);
  const remembered = rememberedIn(request.path);
  const files = sources.filter(({ visits }) => !visits).map((file) => columnsOf(file, remembered));
  const isEmpty = readProject(
    request.path,
    (project) => countRows(project, "shoppers") + readProducts(project).length === 0,
  );
  if (isEmpty || files.some(({ layout }) => layout.guessed || layout.otherTabs)) return { files };
  try {
    return { files, report: importFiles({ ...request, files: sources, dryRun: true }, progress) };
  } catch (error) {
    // Changing the columns may put it right.
    if (error instanceof InputError) return { files, problem: error.message };
    throw error;
  }
}

async function unpacked({ files, choices = [] }: PackedRequest, progress: Progress): Promise<SourceFile[]> {
  progress("Opening the files", 0);
  return (await unpack(files)).map((file, index) => ({ ...file, ...choices[index] }));
}

function withoutErasedVisits<T extends Outcome>(project: Project, outcome: T): T {
  const erased = dropErasedVisits(project);
  if (erased === 0) return outcome;
  const { kept, changes, notes } = outcome;
  return {
    ...outcome,
    kept: kept - erased,
    changes: { ...changes, added: unnamed(changes.added.count - erased) },
    notes: [...notes, `${counted(erased, "visit")} ${ERASED}.`],
  };
}

function checkResolutions(project: Project, resolutions: Resolution[]): void {
  if (resolutions.length === 0) return;
  const ids = new Set(readProducts(project).map(({ id }) => id));
  const stray = resolutions.find(({ product }) => product !== null && !ids.has(product));
  if (stray) throw new InputError(`"${stray.name}" cannot be matched to "${stray.product}": no product has that id.`);
}
