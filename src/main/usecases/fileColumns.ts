import Papa from "papaparse";
import { cellOf } from "../../core/shop/column.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { quietly } from "../../core/lib/progress.ts";
import { fieldsOf } from "../sources/files/mapping/fields.ts";
import { type ImportPreview, importPreviewOf } from "./import/preview.ts";
import { type FileLayout, layoutOf, type Mapping } from "../sources/files/mapping/mapping.ts";
import { whyPrivate } from "../sources/files/privacy.ts";
import { openRows, tabsOf } from "../sources/files/reading/openRows.ts";
import { readSheet } from "../sources/files/mapping/sheet.ts";
import type { SourceFile } from "../sources/files/sourceFile.ts";
import { readProject } from "../store/project.ts";
import { holdsAnything } from "../store/projectFile.ts";
import { readDecision } from "../store/decisions.ts";

/** What the mapping screen shows of a file. */
export type FileColumns = {
  name: string;
  /** Its first rows as CSV, which the screen sends back with each change. */
  head: string;
  layout: FileLayout;
  /** A workbook's tabs that hold anything. */
  tabs: string[];
  fields: ReturnType<typeof fieldsOf>;
  columns: { examples: string[]; private: boolean }[];
  preview?: ImportPreview;
  problem?: string;
};

const HEAD_ROWS = 200;

export function rememberedIn(path: string): Mapping[] {
  return holdsAnything(path) ? readProject(path, (project) => readDecision(project, "mappings")) : [];
}

/** Reads enough of a file to tell what its columns mean. */
export function openTable(file: SourceFile, remembered: Mapping[]) {
  const tabs = tabsOf(file);
  const isLike = ({ role }: Mapping) => role === (file.role ?? role);
  const chosen = file.tab ?? remembered.find((mapping) => isLike(mapping) && tabs.includes(mapping.tab ?? ""))?.tab;
  const csv = openRows({ ...file, tab: chosen });
  const head = csv.read(quietly, undefined, HEAD_ROWS);
  const layout: FileLayout = { ...layoutOf(head, file, file.live ? [] : remembered), live: file.live && true };
  if (tabs.length < 2) return { csv, head, layout };
  const otherTabs = chosen === undefined ? tabs.slice(1) : undefined;
  return { csv, head, layout: { ...layout, tab: csv.tab, otherTabs } };
}

export function columnsOf(file: SourceFile, remembered: Mapping[]): FileColumns {
  const { csv, head, layout } = openTable(file, remembered);
  const rows = head.rowNumbers.map((_, row) => head.columns.map((column) => cellOf(column, row)));
  const described = {
    name: file.name,
    head: Papa.unparse([csv.header, ...rows], { delimiter: head.delimiter }),
    layout,
    tabs: tabsOf(file),
    fields: fieldsOf(layout.role),
    columns: head.columns.map((column) => ({
      examples: column.values.slice(1, 4).map((cell) => cell.slice(0, 80)),
      private: whyPrivate(layout.role, column) !== undefined,
    })),
  };
  try {
    return { ...described, preview: importPreviewOf(readSheet(csv, layout, quietly, HEAD_ROWS)) };
  } catch (error) {
    if (error instanceof InputError) return { ...described, problem: error.message };
    throw error;
  }
}

/** As `columnsOf`, from the `head` that it gave and the merchandiser's choices. */
export function remapColumns({ path, head, ...file }: Omit<SourceFile, "bytes"> & { path: string; head: string }) {
  return columnsOf({ ...file, bytes: Buffer.from(head) }, rememberedIn(path));
}
