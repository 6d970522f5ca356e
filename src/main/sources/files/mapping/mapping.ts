import { z } from "zod";
import { filledCells } from "../../../../core/shop/attribute.ts";
import { readYesNo } from "../../../../core/shop/cells.ts";
import type { Column } from "../../../../core/shop/column.ts";
import { InputError } from "../../../../core/lib/inputError.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { guessCaseFields } from "./caseColumns.ts";
import { type Field, fieldsOf, isFieldOf, REPEATABLE } from "./fields.ts";
import { type Format, fileFormatOf, placesOf, WOOCOMMERCE_LINK } from "./formats.ts";
import { GUESSES, guessRole, namesProducts, namesShoppers } from "./guesses.ts";
import { isCost, isNameHeader, whyPrivate } from "../privacy.ts";
import { type FileChoices, type Role, ROLES } from "../sourceFile.ts";
import { type Table, findColumn } from "../table.ts";
import { basename } from "node:path";

const fieldSchema = z.custom<Field>((name) => typeof name === "string" && ROLES.some((role) => isFieldOf(role, name)));

export const mappingSchema = z.object({
  role: z.enum(ROLES),
  columns: z.array(z.object({ name: z.string(), field: fieldSchema })),
  dayFirst: z.boolean().optional(),
  tab: z.string().optional(),
});

/** What each of a file's columns means, in the file's order. */
export type Mapping = z.infer<typeof mappingSchema>;

export type FileLayout = Mapping & {
  /** The format's name, if the headers are those of one. */
  format?: string;
  link?: string;
  storefront?: true;
  whole?: true;
  live?: boolean;
  /** The tabs that were passed over for the longest, where nobody has chosen one. */
  otherTabs?: string[];
  scale?: [number, number];
  /** A platform wrote it, so its columns hold what their names say. */
  exported: boolean;
  /** Neither a known format nor the merchandiser has confirmed all of it. */
  guessed: boolean;
};

/** In WooCommerce and Magento, "type" is how a product is sold, and stays English in any translation. */
const WAY_OF_SELLING = /^(simple|variable|variation|grouped|external|configurable|bundle|virtual|downloadable)\b/i;
/** WordPress plugins keep their own data in custom fields that start with an underscore. */
const PLUGIN_DATA = /^meta: ?_/i;
/** The share of headers that a file must have in common with an earlier one to be taken for its next export. */
const SAME_EXPORT = 0.8;

/** The merchandiser's choices count most, then those made for such a file before, then its format, then guesses. */
export function layoutOf(head: Table, choices: FileChoices, remembered: Mapping[]): FileLayout {
  const header = head.columns.map(({ name }) => name);
  const earlier = remembered.find(
    (mapping) => (choices.role ?? mapping.role) === mapping.role && isFor(mapping, header),
  );
  const role = choices.role ?? earlier?.role ?? fileRoleOf(head);
  const format = fileFormatOf(header, role);
  const byHeader = fieldsBy(format ?? GUESSES[role], role, head.columns);
  const fields = role === "cases" ? guessCaseFields(head.columns, byHeader) : byHeader;

  // Leaving out an order's notes or a was-price before Asktree had a use for them is no word on those.
  const before = earlier?.columns.filter(
    ({ name, field }) => field !== "ignore" || !["visit", "was_price"].includes(fields[header.indexOf(name)]),
  );
  for (const chosen of [before ?? [], choices.columns ?? []]) {
    const wanted = new Map(chosen.map(({ name, field }) => [keyOf(name), checkedField(role, field)]));
    const given = header.map((name) => wanted.get(keyOf(name)));
    fields.forEach((field, place) => {
      fields[place] = given[place] ?? (given.includes(field) && !REPEATABLE.has(field) ? "ignore" : field);
    });
  }

  const seen = new Set([...(earlier?.columns ?? []), ...(choices.columns ?? [])].map(({ name }) => keyOf(name)));
  const translatedWoo = !format && keyOf(header[0]) === "id" && head.columns.some(isWayOfSelling);
  return {
    role,
    columns: header.map((name, place) => ({ name, field: fields[place] })),
    dayFirst: choices.dayFirst ?? earlier?.dayFirst ?? format?.dayFirst,
    format: format?.name,
    exported: format !== undefined && !format.keepsRest,
    storefront: format?.storefront,
    whole: choices.whole,
    scale: format?.scale,
    link: translatedWoo ? WOOCOMMERCE_LINK : format?.link,
    guessed: !format && !header.every((name) => seen.has(keyOf(name))),
  };
}

export function isFor({ columns }: Mapping, header: string[]): boolean {
  const keys = new Set(header.map(keyOf));
  return (
    columns.filter(({ name }) => keys.has(keyOf(name))).length >= SAME_EXPORT * Math.max(columns.length, keys.size)
  );
}

function fieldsBy(format: Pick<Format, "fields" | "keepsRest">, role: Role, columns: Column[]): Field[] {
  const header = columns.map(({ name }) => name);
  const fields = new Map<number, Field>();
  for (const [field, wanted] of Object.entries(format.fields)) {
    if (!isFieldOf(role, field)) continue;
    const free = placesOf(wanted, header).filter((place) => !fields.has(place) && mayBe(field, role, columns[place]));
    for (const place of REPEATABLE.has(field) ? free : free.slice(0, 1)) fields.set(place, field);
  }
  return columns.map((column, place) => {
    if (role === "reviews" && !fields.has(place) && isNameHeader(column.name)) return "author";
    const field = fields.get(place) ?? (format.keepsRest ? "attribute" : "ignore");
    if (field === "type" && isWayOfSelling(column)) return "ignore";
    return field === "attribute" && (PLUGIN_DATA.test(column.name) || whyPrivate(role, column)) ? "ignore" : field;
  });
}

/** "Price (wholesale)" is no price to show, and "Accepts email" holds no addresses. */
function mayBe(field: Field, role: Role, column: Column): boolean {
  // A sum under "Refunded" may be a part of the order only.
  if (field === "cancelled")
    return column.values.every((cell) => !/^\D?-?\d+([.,]\d\d?)?$/.test(cell) || readYesNo(cell) !== undefined);
  if (field !== "email") return role !== "products" || !isCost(column);
  const cells = filledCells(column);
  return cells.length === 0 || cells.some(({ cell }) => readYesNo(cell) === undefined);
}

function isWayOfSelling(column: Column): boolean {
  const cells = filledCells(column);
  return cells.length > 0 && cells.every(({ cell }) => WAY_OF_SELLING.test(cell));
}

function checkedField(role: Role, word: string): Field {
  if (isFieldOf(role, word)) return word;
  const known = fieldsOf(role).map(({ field }) => field);
  throw new InputError(`A column of ${role} cannot be "${word}". Choose from: ${known.join(", ")}.`);
}

/** What a file lists, going by its first rows. */
function fileRoleOf(head: Table): Role {
  const header = head.columns.map(({ name }) => name);
  const [format, guess] = [fileFormatOf(header, undefined), guessRole(header)];
  if (!format || (guess === "cases" && format.keepsRest)) return guess;
  // The plain formats ask for so little that hand-made orders or reviews may fit them by chance.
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
