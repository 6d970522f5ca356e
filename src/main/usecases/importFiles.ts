import type { Resolution } from "../../core/ingest/mentions.ts";
import type { ConflictChoice } from "../../core/ingest/reconcileOrder.ts";
import { type LineState, statusKey } from "../../core/ingest/status.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { counted } from "../../core/lib/text.ts";
import { joinedParts } from "../sources/files/catalog/parts.ts";
import { saveCurrency } from "./import/currency.ts";
import type { FileLayout } from "../sources/files/mapping/mapping.ts";
import { importCaseTable, noteOwnCatalog } from "./import/caseTable.ts";
import { importOrders } from "./import/orders.ts";
import { checkSameShop, importProducts, rememberAddress } from "./import/products.ts";
import {
  changedAnything,
  ERASED,
  leftOutNotes,
  skippedNotes,
  tabNotes,
  type ImportOutcome,
  unnamed,
} from "../sources/files/report.ts";
import { checkResolutions } from "./import/names.ts";
import { type FileQuestion, Undecided } from "./import/questions.ts";
import { rematch } from "./import/rematch.ts";
import { importedFile, replaceReading, undoImport } from "./import/undo.ts";
import { undoably } from "../store/lastImport.ts";
import { importReviews } from "./import/reviews.ts";
import { readSheet, type Sheet } from "../sources/files/mapping/sheet.ts";
import { importVisitLog } from "./import/visitLog.ts";
import { importShoppers } from "./import/shoppers.ts";
import { type FileChoices, type Role, ROLES, type SourceFile } from "../sources/files/sourceFile.ts";
import { unpack } from "../sources/files/reading/openFile.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";
import { dropErasedVisits } from "../store/erasing.ts";
import { saveMapping, saveResolved } from "../store/importChoices.ts";
import { readProducts } from "../store/products.ts";
import { changeProject, createOrChangeProject, type Project, readProject } from "../store/project.ts";
import { countRows, readFacts, saveFacts } from "../store/shop.ts";
import { type FileColumns, columnsOf, openTable, rememberedIn } from "./fileColumns.ts";
import { currencyUnit } from "../sources/currency.ts";

/** The merchandiser's answers to an import's questions. What a status means is remembered. */
export type Answers = { statuses?: [status: string, means: LineState][]; conflicts?: ConflictChoice };

export type ImportRequest = Answers & {
  path: string;
  files: SourceFile[];
  resolutions?: Resolution[];
  /** An ISO 4217 code, which overrules what the files say. */
  currency?: string;
  /** Takes back the last import first. */
  undo?: boolean;
  /** The files have just been imported, and this reading is to replace that one. */
  again?: boolean;
  /** Reports what would happen, and saves nothing. */
  dryRun?: boolean;
  madeUp?: true;
};

/** `choices` go with the files as they are once unpacked, in order. */
export type PackedRequest = ImportRequest & { choices?: FileChoices[] };

export type FileReport = ImportOutcome & {
  file: string;
  role: Role | "visits";
  /** A log of visits has no columns. */
  layout?: FileLayout;
  rows: number;
  changed: boolean;
  /** Which columns were not read, and why. */
  leftOut: string[];
};
export type ImportReport = FileReport[];

const IMPORTERS: Record<
  Role,
  (project: Project, sheet: Sheet, progress: Progress, conflicts?: ConflictChoice) => ImportOutcome
> = {
  products: importProducts,
  shoppers: importShoppers,
  reviews: importReviews,
  orders: importOrders,
  cases: importCaseTable,
};

const REREAD = "This replaces the last import, which read the same file with other columns.";

/** Thrown to roll an import back, with what it would have done. */
class Unsaved extends Error {
  report: ImportReport = [];
}

/** Imports all of these CSV files and logs, or none, making the project if it is missing. */
export function importFiles(request: ImportRequest, progress: Progress): ImportReport {
  const { path, files, resolutions = [], statuses = [], conflicts, currency, undo, again, dryRun, madeUp } = request;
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
      const sheet = readSheet(csv, layout, part(index));
      return {
        sheet,
        imported: importedFile(file, sheet),
        chosen,
        confirmed: !layout.guessed || file.columns !== undefined || file.role !== undefined,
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

  const imported = [...read.map((each) => each.imported), ...logs.map((log) => importedFile(log))];

  function saveFiles(project: Project): ImportReport {
    const report = sheets.map(({ sheet, confirmed, notes, leftOut }, index): FileReport => {
      const { file, layout, rowNumbers } = sheet;
      if (layout.role === "products") noteOwnCatalog(project);
      const outcome = IMPORTERS[layout.role](project, sheet, part(read.length + index), conflicts);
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
    const questions = report.flatMap(({ file, questions: some = [] }) => some.map((each) => ({ ...each, file })));
    if (questions.length > 0) throw new Undecided(questions);
    return report;
  }

  function saveChoices(project: Project): void {
    for (const { sheet } of sheets.filter(({ chosen }) => chosen)) saveMapping(project, sheet.layout);
    if (statuses.length > 0) saveStatuses(project, statuses);
  }

  function save(project: Project): ImportReport {
    if (readFacts(project).madeUp)
      throw new InputError("The sample shop holds only made-up data. Start a new project for your own files.");
    if (undo) undoImport(project);
    const isReread = read.some(({ chosen }) => chosen) && replaceReading(project, imported, again ?? false);
    if (resolutions.length > 0) saveResolved(project, resolutions);
    const { report, changed: wrote } = undoably(project, imported, () => {
      saveChoices(project);
      const follow = () => resolutions.length > 0 && rematch(project).changed;
      // Before, for the stored lines; after, for a name's other variants in these files.
      const [before, outcomes, after] = [follow(), saveFiles(project), follow()];
      return { report: outcomes, changed: before || after || outcomes.some((each) => each.changed) };
    });
    if (!wrote) saveChoices(project);
    for (const each of isReread ? report : []) Object.assign(each, { changed: true, notes: [REREAD, ...each.notes] });
    checkResolutions(project, resolutions);
    progress("Finishing", 1);

    const changed = (unit && saveCurrency(project, unit)) || undo || isReread || wrote;
    const decided =
      rememberAddress(project, files) ||
      resolutions.length + statuses.length > 0 ||
      sheets.some(({ chosen }) => chosen);
    if (dryRun || !(changed || decided)) throw Object.assign(new Unsaved(), { report });
    if (madeUp) saveFacts(project, { ...readFacts(project), madeUp });
    if (changed) noteDataChanged(project);
    return report;
  }

  try {
    return (undo ? changeProject : createOrChangeProject)(path, save);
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
export type ImportPlan = { files: FileColumns[]; report?: ImportReport; questions?: FileQuestion[]; problem?: string };

/** What the files are taken for, and what importing them would change. */
export async function previewImport(request: PackedRequest, progress: Progress): Promise<ImportPlan> {
  const sources = await unpacked(request, progress);
  const remembered = rememberedIn(request.path);
  const files = sources.filter(({ visits }) => !visits).map((file) => columnsOf(file, remembered));
  const isEmpty = readProject(
    request.path,
    (project) => countRows(project, "shoppers") + readProducts(project).length === 0,
  );
  if (files.some(({ layout }) => layout.guessed || layout.otherTabs)) return { files };
  try {
    if (!isEmpty) return { files, report: importFiles({ ...request, files: sources, dryRun: true }, progress) };
    // A first import is not shown beforehand, but its orders may raise questions.
    const orders = sources.filter(({ visits }) => !visits).filter((_, at) => files[at].layout.role === "orders");
    if (orders.length > 0) importFiles({ ...request, files: orders, dryRun: true }, progress);
    return { files };
  } catch (error) {
    if (error instanceof Undecided) return { files, questions: error.questions };
    // Changing the columns may put it right.
    if (error instanceof InputError) return { files, problem: error.message };
    throw error;
  }
}

async function unpacked({ files, choices = [] }: PackedRequest, progress: Progress): Promise<SourceFile[]> {
  progress("Opening the files", 0);
  return (await unpack(files)).map((file, index) => ({ ...file, ...choices[index] }));
}

function withoutErasedVisits<T extends ImportOutcome>(project: Project, outcome: T): T {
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

function saveStatuses(project: Project, statuses: NonNullable<Answers["statuses"]>): void {
  const words = new Map(readDecision(project, "status words"));
  for (const [status, means] of statuses) words.set(statusKey(status), means);
  saveDecision(project, "status words", [...words]);
}
