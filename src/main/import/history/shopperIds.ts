import { hash } from "node:crypto";
import { isUnknown } from "../../../core/catalog/cells.ts";
import { rowsById, shopperRowFinder } from "../../store/ids.ts";
import { saltOf } from "../../store/importChoices.ts";
import type { Project } from "../../store/project.ts";
import { looseId } from "./looseId.ts";
import { isEmail } from "../privacy.ts";
import { checkUnrounded, columnsFor, type Sheet } from "../mapping/sheet.ts";

/** Finds the shopper that a row names, by id or else by email. An email is kept only as a salted digest. */
export function shopperFinder(project: Project, sheet: Sheet) {
  checkUnrounded(sheet, "shopper_id");
  const rowOfId = shopperRowFinder(project);
  const [ids, emails] = [columnsFor(sheet, "shopper_id"), columnsFor(sheet, "email")];
  const sources = [...ids, ...emails].map((column) => ({
    ...column,
    isId: ids.includes(column),
    rows: new Int32Array(column.values.length),
  }));
  const stored = ids.length > 0 ? storedFinder(project, sheet.layout.role !== "shoppers") : undefined;
  let salt: string | undefined;

  function idOf(cell: string, isId: boolean): string | undefined {
    if (!isEmail(cell)) return isId && !isUnknown(cell) ? cell : undefined;
    salt ??= saltOf(project, () => saltFrom(sources.flatMap(({ values }) => values)));
    return `email:${digest(salt + cell.toLowerCase())}`;
  }

  /** `null` if the row names nobody; `undefined` if its shopper is not stored, and `adds` is off. */
  function rowOf(row: number, adds = true): number | null | undefined {
    for (const { values, codes, isId, rows } of sources) {
      const code = codes[row];
      if (rows[code] > 0) return rows[code];
      const id = idOf(values[code], isId);
      if (id === undefined) continue;
      const found = (id === values[code] ? stored?.(id) : undefined) ?? rowOfId(id, adds);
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

/** Finds a stored shopper by her id as written or, if `loosely` and just one fits, as a spreadsheet has respelled it. */
function storedFinder(project: Project, loosely: boolean): (id: string) => number | undefined {
  const known = rowsById(project, "shoppers");
  let alike: Map<string, [string, number][]> | undefined;
  return (id) => {
    const row = known.get(id);
    if (row !== undefined || !loosely || known.size === 0) return row;
    const matches = (alike ??= Map.groupBy(known, ([other]) => looseId(other))).get(looseId(id));
    return matches?.length === 1 ? matches[0][1] : undefined;
  };
}
