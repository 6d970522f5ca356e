import { hash } from "node:crypto";
import { isUnknown } from "../../core/catalog/cells.ts";
import { rowMaker, rowsById } from "../store/ids.ts";
import { saltOf } from "../store/importChoices.ts";
import type { Project } from "../store/project.ts";
import { looseId } from "./looseId.ts";
import { isEmail } from "./privacy.ts";
import { checkUnrounded, columnsFor, type Sheet } from "./sheet.ts";

/** Finds the shopper that a row names, by id or else by email. An email is kept only as a salted digest. */
export function shopperFinder(project: Project, sheet: Sheet) {
  checkUnrounded(sheet, "shopper_id");
  const known = rowsById(project, "shoppers");
  const add = rowMaker(project, "shoppers");
  const [ids, emails] = [columnsFor(sheet, "shopper_id"), columnsFor(sheet, "email")];
  const sources = [...ids, ...emails].map((column) => ({
    ...column,
    isId: ids.includes(column),
    rows: new Int32Array(column.values.length),
  }));
  const alike = sheet.layout.role === "shoppers" ? undefined : looseFinder(known);
  const added = new Map<string, number>();
  let salt: string | undefined;

  function idOf(cell: string, isId: boolean): string | undefined {
    if (!isEmail(cell)) return isId && !isUnknown(cell) ? cell : undefined;
    salt ??= saltOf(project, () => saltFrom(sources.flatMap(({ values }) => values)));
    return `email:${digest(salt + cell.toLowerCase())}`;
  }

  function rowOfId(id: string, adds = true): number | undefined {
    const row = known.get(id) ?? added.get(id);
    if (row !== undefined || !adds) return row;
    const fresh = add(id);
    added.set(id, fresh);
    return fresh;
  }

  /** `null` if the row names nobody; `undefined` if its shopper is not stored, and `adds` is off. */
  function rowOf(row: number, adds = true): number | null | undefined {
    for (const { values, codes, isId, rows } of sources) {
      const code = codes[row];
      if (rows[code] > 0) return rows[code];
      const id = idOf(values[code], isId);
      if (id === undefined) continue;
      const found = (id === values[code] && !known.has(id) ? alike?.(id) : undefined) ?? rowOfId(id, adds);
      rows[code] = found ?? 0;
      return found;
    }
    return null;
  }

  return { rowOf, rowOfId };
}

/** 96 bits of SHA-256. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 16);
}

/** Particular to the shop but not random, so that the same files always give the same ids and the same finder. */
function saltFrom(cells: string[]): string {
  const emails = cells.filter(isEmail).map((email) => email.toLowerCase());
  return digest(`${emails.reduce((a, b) => (a < b ? a : b))} ${emails.reduce((a, b) => (a > b ? a : b))}`);
}

/** Finds a shopper whose id a spreadsheet has respelled, if just one fits. */
function looseFinder(known: Map<string, number>): (id: string) => number | undefined {
  let alike: Map<string, [string, number][]> | undefined;
  return (id) => {
    if (known.size === 0) return undefined;
    const matches = (alike ??= Map.groupBy(known, ([other]) => looseId(other))).get(looseId(id));
    return matches?.length === 1 ? matches[0][1] : undefined;
  };
}
