import { keyOf } from "../../../core/lib/text.ts";
import { isUnknown } from "../../../core/shop/cells.ts";
import { cellOf, type Column } from "../../../core/shop/column.ts";
import { digest } from "../../lib/digest.ts";
import { emailLinks, rowsById, shopperRowLookup } from "../../store/ids.ts";
import { readDecision } from "../../store/decisions.ts";
import { erasedTest, respelledShopperMark, soleSpellings } from "../../store/erased.ts";
import { saltOf } from "../../store/importChoices.ts";
import { mergeShoppers } from "../../store/mergeShoppers.ts";
import type { Project } from "../../store/project.ts";
import { emailIn, isContact, isPersonalHeader } from "../../sources/files/privacy.ts";
import { checkUnrounded, columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { looseId } from "../../../core/ingest/productMatcher.ts";

/** What shops put where they have no id or address. Taken at its word, it would make one shopper of all guests. */
const NOBODY = /^(guest|anonymous|anon|unknown|none|no[._-]?(reply|e?mail))(@|$)/i;

/**
 * Finds the shopper that a row names, by id or else by email. An email, or a name or phone number that stands for an
 * id, is kept only as a salted digest. A row that has both an id and an email joins the two for all files, if it `joins`.
 */
export function shopperLookup(project: Project, sheet: Sheet, joins = (_row: number) => true) {
  checkUnrounded(sheet, "shopper_id");
  const isHistory = sheet.layout.role !== "shoppers";
  const [ids, emails] = [columnFor(sheet, "shopper_id"), columnFor(sheet, "email")];
  const [idRows, emailRows] = [ids, emails].map((column) => new Int32Array(column?.values.length ?? 1));
  const [rowOfId, links] = [shopperRowLookup(project), emailLinks(project)];
  const stored = ids && storedLookup(project, ids.values, isHistory);
  const arePersonal = ids && isPersonalHeader(ids.name);
  let [salt, linked] = ["", false];

  function codeOf(kind: string, detail: string): string {
    salt ||= saltOf(project, () => saltFrom([ids, emails].flatMap((column) => column?.values ?? [])));
    return saltedCode(salt, kind, detail);
  }

  function emailCode(cell: string): string | undefined {
    const email = emailIn(cell);
    return email && !(isHistory && NOBODY.test(email)) ? codeOf("email", email) : undefined;
  }

  function idOf(cell: string): string | undefined {
    if (emailIn(cell)) return emailCode(cell);
    if (stored?.(cell)) return cell;
    // WooCommerce gives every guest the id 0.
    if (isUnknown(cell) || (isHistory && (NOBODY.test(cell) || (emails && /^0(\.0)?$/.test(cell))))) return undefined;
    return arePersonal && (isContact(cell) || !/\d/.test(cell)) ? codeOf("person", keyOf(cell)) : cell;
  }

  const find = (id: string, adds: boolean) => links.shopperOf(id) ?? stored?.(id) ?? rowOfId(id, adds);

  /** Someone known so far by an email alone takes the id or, if the id is known too, becomes one with its shopper. */
  function join(id: string, code: string, merged: Map<number, number>): void {
    if (id === code || links.shopperOf(code)) return;
    const [byId, byEmail] = [find(id, false), rowOfId(code, false)];
    // An address in the column of ids may stand beside another address.
    if (id.startsWith("email:")) return;
    if (byId && byEmail) merged.set(byEmail, byId);
    else if (byEmail) links.rename(byEmail, id);
    links.link(code, Number(find(id, true)), (byId && byEmail) ?? null);
    linked = true;
  }

  /** Before any row is saved, since it takes some shoppers' rows away. */
  function joinAll(idColumn: Column, emailColumn: Column): void {
    const merged = new Map<number, number>();
    const lastEmails = new Int32Array(idColumn.values.length);
    idColumn.codes.forEach((idAt, row) => {
      const emailAt = emailColumn.codes[row];
      if (idAt === 0 || emailAt === 0 || lastEmails[idAt] === emailAt || !joins(row) || isErased(row)) return;
      lastEmails[idAt] = emailAt;
      const [id, code] = namesOn(row);
      if (code) join(id, code, merged);
    });
    mergeShoppers(project, merged);
  }

  /** `null` if the row names nobody; `undefined` if its shopper is not stored, and `adds` is off. */
  function rowOf(row: number, adds = true): number | null | undefined {
    const [idAt, emailAt] = [ids?.codes[row] ?? 0, emails?.codes[row] ?? 0];
    const known = idAt > 0 ? idRows[idAt] : emailRows[emailAt];
    if (known > 0) return known;
    const id = ids && idOf(ids.values[idAt]);
    const named = id ?? (emails && emailCode(emails.values[emailAt]));
    if (named === undefined) return null;
    const found = find(named, adds);
    if (id) idRows[idAt] = found ?? 0;
    else emailRows[emailAt] = found ?? 0;
    return found;
  }

  const erased = erasedTest(project);
  // An id that would have been taken for hers, were she still stored, is hers.
  const respelled = new Set(
    erased &&
      ids &&
      soleSpellings(ids.values)
        .values()
        .filter((id) => mayBeRespelled(id, isHistory) && erased(respelledShopperMark(id)) && !stored?.(id)),
  );

  /** What the row calls its shopper, whether or not that shopper is stored. */
  function namesOn(row: number): string[] {
    return [ids && idOf(cellOf(ids, row)), emails && emailCode(cellOf(emails, row))].flatMap((name) => name || []);
  }

  /** Whether the row names a shopper who has been erased. */
  function isErased(row: number): boolean {
    return erased !== undefined && namesOn(row).some((name) => respelled.has(name) || erased(["shopper", name]));
  }

  if (ids && emails) joinAll(ids, emails);
  return { rowOf, rowOfId, namesOn, isErased, hasLinked: () => linked };
}

/** The row of the stored shopper who has this id, email or name, if there is one. */
export function knownShopper(project: Project, name: string): number | null {
  const [salt, email] = [readDecision(project, "salt"), emailIn(name)];
  const code = email ? saltedCode(salt, "email", email) : saltedCode(salt, "person", keyOf(name));
  const rowOfId = shopperRowLookup(project);
  return (
    rowOfId(name, false) ??
    rowOfId(code, false) ??
    emailLinks(project).shopperOf(code) ??
    rowOfId(`case:${name}`, false) ??
    null
  );
}

function saltedCode(salt: string, kind: string, detail: string): string {
  return `${kind}:${digest(salt + detail)}`;
}

/** Particular to the shop but not random, so that the same files always give the same ids and the same finder. */
function saltFrom(cells: string[]): string {
  const emails = cells.flatMap((cell) => emailIn(cell) ?? []);
  const details = emails.length > 0 ? emails : cells.filter(Boolean);
  return digest(`${details.reduce((a, b) => (a < b ? a : b))} ${details.reduce((a, b) => (a > b ? a : b))}`);
}

/**
 * Finds a stored shopper by the id as written or, if just one fits and the file's `cells` lack that one, as a
 * spreadsheet has respelled it.
 */
function storedLookup(project: Project, cells: string[], anyCase: boolean): (id: string) => number | undefined {
  const known = rowsById(project, "shoppers");
  let alike: Map<string, [string, number][]> | undefined;
  return (id) => {
    const row = known.get(id);
    if (row !== undefined || known.size === 0 || !mayBeRespelled(id, anyCase)) return row;
    if (!alike) {
      const written = new Set(cells);
      const others = known.entries().filter(([other]) => !written.has(other));
      alike = Map.groupBy(others, ([other]) => looseId(other));
    }
    const matches = alike.get(looseId(id));
    return matches?.length === 1 ? matches[0][1] : undefined;
  };
}

/** A list of shoppers may tell two apart by case. */
function mayBeRespelled(id: string, anyCase: boolean): boolean {
  return anyCase || /^\d+(\.0)?$/.test(id);
}
