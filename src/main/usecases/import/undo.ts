import { crc32 } from "node:zlib";
import { InputError } from "../../../core/lib/inputError.ts";
import { listed } from "../../../core/lib/text.ts";
import { columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import type { SourceFile } from "../../sources/files/sourceFile.ts";
import { type ImportedFile, readLastImport, undoLastImport } from "../../store/lastImport.ts";
import { type Project, readProject } from "../../store/project.ts";
import { rematch } from "./rematch.ts";

const EITHER_ORDER = /^\d\d?[/-]\d\d?[/-]/;

export function importedFile({ name, bytes }: SourceFile, sheet?: Sheet): ImportedFile {
  const layout = sheet?.layout;
  const isOrdered = sheet && columnFor(sheet, "date")?.values.some((cell) => EITHER_ORDER.test(cell));
  const dayFirst = isOrdered ? layout?.dayFirst : undefined;
  return {
    name,
    content: `${bytes.length} ${crc32(bytes)}`,
    part: `${layout?.role} ${layout?.tab}`,
    reading: [...(layout?.columns.map(({ field }) => field) ?? []), ...(dayFirst === undefined ? [] : [`${dayFirst}`])],
  };
}

/** The names of the files whose import can be undone. */
export function lastImported(path: string): string[] {
  return readProject(path, readLastImport)?.files.map(({ name }) => name) ?? [];
}

export function undoImport(project: Project): void {
  if (!readLastImport(project))
    throw new InputError("There is no import to undo. Only the last one can be, and not after a case was deleted.");
  undoLastImport(project, ["resolved names"]);
  rematch(project);
}

/**
 * Undoes the last import if these are its files, read with other columns, and says whether it did. One file may rightly
 * be imported twice, for another tab or as another kind of table, so that counts only if it is read `again`.
 */
export function replaceReading(project: Project, files: ImportedFile[], again: boolean): boolean {
  const last = readLastImport(project)?.files ?? [];
  const isSame = (a: ImportedFile, b: ImportedFile) => a.content === b.content && (again || a.part === b.part);
  // To keep one more column takes nothing back.
  const addsTo = (file: ImportedFile, old: ImportedFile) =>
    file.part === old.part &&
    old.reading.every(
      (field, at) => field === file.reading[at] || (field === "ignore" && file.reading[at] === "attribute"),
    );
  const reread = files.find((file) => {
    const earlier = last.filter((old) => isSame(file, old));
    return earlier.length > 0 && !earlier.some((old) => addsTo(file, old));
  });
  if (!reread) return false;
  const missing = last.filter((old) => !files.some((file) => isSame(file, old))).map(({ name }) => name);
  if (missing.length > 0)
    throw new InputError(
      `${reread.name} was just imported with other columns, together with ${listed(missing)}. Import them all again, and that reading is replaced.`,
    );
  undoLastImport(project, ["resolved names", "status words", "mappings"]);
  rematch(project);
  return true;
}
