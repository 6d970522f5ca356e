import { existsSync } from "node:fs";
import type { ConflictChoice } from "../../core/ingest/reconcileOrder.ts";
import { type LineState, lineStateOf } from "../../core/ingest/status.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { counted, keyOf, listed } from "../../core/lib/text.ts";
import { openRows } from "../sources/files/reading/openRows.ts";
import { type Role, ROLES, type SourceFile, sourceFile } from "../sources/files/sourceFile.ts";
import { unpack } from "../sources/files/reading/openFile.ts";
import { type FileReport, importFiles } from "../usecases/importFiles.ts";
import { lastImported } from "../usecases/import/undo.ts";
import { tell, withProgress } from "./terminal.ts";

type Pairs = [string, string][];
type Options = Partial<Record<Role | "visits", string[]>> & {
  map?: Pairs;
  match?: Pairs;
  status?: Pairs;
  conflicts?: ConflictChoice;
  undo?: boolean;
  dates?: string;
  tab?: string;
  wholeCatalog?: true;
  currency?: string;
  dryRun?: boolean;
  json?: boolean;
};

const MAX_UNMATCHED = 10;
/** A mistyped file name must not become a request, so "orders.zip" is no address. */
const ADDRESS = /^(https?:\/\/|www\.)|^[\w.-]+\.(com|net|shop|store)\/?$/i;

export async function runImport(path: string, others: string[], options: Options): Promise<void> {
  const {
    map,
    match = [],
    status = [],
    conflicts,
    undo,
    dates,
    tab,
    wholeCatalog: whole,
    currency,
    dryRun,
    json,
  } = options;
  const { addresses = [], paths = [] } = Object.groupBy(others, (word) =>
    ADDRESS.test(word) && !existsSync(word) ? "addresses" : "paths",
  );
  const named = [
    ...ROLES.flatMap((role) => options[role]?.map((file) => sourceFile(file, role)) ?? []),
    ...(options.visits ?? []).map((file): SourceFile => ({ ...sourceFile(file), visits: true })),
    ...paths.map((file) => sourceFile(file)),
  ];
  if (addresses.length > 1) throw new InputError("A project is of one shop, so name one address.");
  if (addresses.length > 0) {
    const { readShopAt } = await import("../sources/readShop.ts");
    named.push(...(await withProgress((progress) => readShopAt(addresses[0], progress))));
  }
  if (named.length === 0 && currency === undefined && !undo && match.length === 0)
    throw new InputError(`Name a file to import with ${[...ROLES, "visits"].map((role) => `--${role}`).join(", ")}.`);
  const dayFirst = dates === undefined ? undefined : dates === "day-first";
  const unpacked = (await unpack(named)).map((file) => ({ ...file, dayFirst, whole, tab: file.grids?.[0].tab && tab }));
  if (tab !== undefined && !unpacked.some((file) => file.tab))
    throw new InputError("--tab is for a workbook, and none is named.");
  const files = map ? mapped(unpacked, map) : unpacked;
  const resolutions = match.map(([name, product]) => ({ name, product: product || null }));
  const statuses = status.map(([word, meaning]): [string, LineState] => [word, stateMeant(meaning)]);
  const undone = undo ? lastImported(path) : [];

  const report = await withProgress((progress) =>
    importFiles({ path, files, resolutions, statuses, conflicts, currency, undo, dryRun }, progress),
  );
  if (undo) tell(`The import of ${listed(undone)} is undone.`);
  if (json) console.log(JSON.stringify(report));
  for (const [first, ...details] of json ? [] : report.map(linesOf)) {
    tell(first);
    for (const line of details) tell(`  ${line}`);
  }
  if (dryRun) tell("This was a dry run: nothing was saved.");
}

function stateMeant(meaning: string): LineState {
  const state = meaning === "" ? undefined : lineStateOf(meaning);
  if (!state)
    throw new InputError(`A status cannot mean "${meaning}". Choose from: paid, unpaid, cancelled, returned.`);
  return state;
}

/** Gives each mapping to the files that have its column. */
function mapped(files: SourceFile[], map: Pairs): SourceFile[] {
  const headers = files.map((file) => new Set(file.visits ? [] : openRows(file).header.map(keyOf)));
  const stray = map.find(([name]) => !headers.some((header) => header.has(keyOf(name))));
  if (stray) throw new InputError(`No file has a column named ${stray[0]}.`);
  return files.map((file, index) => {
    const columns = map.filter(([name]) => headers[index].has(keyOf(name))).map(([name, field]) => ({ name, field }));
    return columns.length > 0 ? { ...file, columns } : file;
  });
}

function linesOf(report: FileReport): string[] {
  const { file, role, layout, rows, kept, changes, unlisted, notes, leftOut, unmatched } = report;
  const lines = [
    `${file}: ${counted(kept, role.slice(0, -1))} from ${counted(rows, "row")}${layout?.format ? ` (${layout.format})` : ""}.`,
  ];
  if (layout?.guessed) {
    const used = layout.columns.filter(({ field }) => field !== "ignore").map(({ name, field }) => `${name}=${field}`);
    lines.push(`The columns were guessed; correct them with --map: ${used.join(", ")}.`);
  }
  for (const [word, { count, examples }] of [
    ["New", changes.added],
    ["Changed", changes.changed],
    ["Gone", changes.gone],
  ] as const) {
    const some =
      examples.length > 0 && (word !== "New" || count < kept)
        ? ` (${examples.join("; ")}${count > examples.length ? "; …" : ""})`
        : "";
    if (count > 0) lines.push(`${word}: ${count.toLocaleString("en")}${some}.`);
  }
  if (Object.values(changes).every(({ count }) => count === 0)) lines.push(`No ${role} are new, changed or gone.`);
  if (unlisted)
    lines.push(
      `Still on sale, though it does not list them: ${counted(unlisted.count, "product")}. If this is the whole catalog, import it again with --whole-catalog.`,
    );
  lines.push(...notes, ...leftOut);
  if (unmatched.length > 0) lines.push(`Resolve a name with --match "NAME=PRODUCT_ID". The commonest:`);
  for (const { name, count, candidates } of unmatched.slice(0, MAX_UNMATCHED)) {
    const could =
      candidates.length > 0 ? `could be ${candidates.map(({ id }) => id).join(" or ")}` : "not in the catalog";
    lines.push(`  ${name}: ${counted(count, "row")}, ${could}`);
  }
  return lines;
}
