import { basename } from "node:path";
import type { Role } from "../sourceFile.ts";
import { findColumn, type Table } from "../table.ts";
import { formatOf, placesOf } from "./formats.ts";
import { GUESSES, guessRole, namesProducts, namesShoppers } from "./guesses.ts";

/** What a file lists, going by its first rows. */
export function fileRoleOf(head: Table): Role {
  const header = head.columns.map(({ name }) => name);
  const [format, guess] = [formatOf(header, undefined), guessRole(header)];
  if (!format || (guess === "cases" && format.keepsRest)) return guess;
  // The plain formats ask for so little that her own orders or reviews may fit them by chance.
  const mayBeHistory = format.keepsRest && (guess === "orders" || guess === "reviews") && namesProducts(header);
  return mayBeHistory && !isListOf(format.role, head, header) ? guess : format.role;
}

/** A catalog may have a rating and a text too, but it has one row for each product and names no shoppers. */
function isListOf(role: Role, head: Table, header: string[]): boolean {
  const ids = findColumn(head, "product id", "shopper id");
  if (!ids || new Set(ids.codes).size < ids.codes.length) return false;
  const name = basename(head.file).toLowerCase();
  if (/review|order|sales/.test(name)) return false;
  if (role === "shoppers") return /shopper|customer/.test(name);
  const { type, tags, description } = GUESSES.products.fields;
  const describes = [type, tags, description].some((wanted = "") => placesOf(wanted, header).length > 0);
  return !namesShoppers(header) && (describes || /product|catalog/.test(name));
}
