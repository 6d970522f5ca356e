import { cellOf, type Column, columnOf, respelled } from "../../../../core/shop/column.ts";
import { capitalised, searchKey, tally } from "../../../../core/lib/text.ts";
import { columnsFor, type Sheet } from "../mapping/sheet.ts";
import { firstFilled } from "../table.ts";
import type { Family } from "./families.ts";

const CATEGORY_METAFIELD = /[(（]product\.metafields\.shopify\./i;
const HANDLE = /^[\p{Ll}\p{Lo}\d]+(-[\p{Ll}\p{Lo}\d]+)*$/u;
const LETTER_SIZE = /^(\d?x*[sl]|m)$/;
/** After these, a number belongs to the label. */
const NUMBERED =
  /(^|-)(type?|tipo|size|talla|taille|level|nivel|stage|etapa|step|gro?upo?|grade|class|cat|gen|omega|spf|usb|pack|of|de|to|and|a|y|no)$/;

/**
 * Shopify exports a category metafield, and an option that is linked to a metafield, as handles: "azul-marino" for
 * "Azul marino", and "redondo-1" where "redondo" was taken. This gives them back their labels, as near as can be told.
 */
export function withLabels(sheet: Sheet, families: Family[]): Sheet {
  const links = columnsFor(sheet, "option_link").filter(({ values }) => values.length > 1);
  if (links.length === 0 && !sheet.columns.some(({ name }) => CATEGORY_METAFIELD.test(name))) return sheet;
  const accented = accentedWords([...columnsFor(sheet, "name"), ...columnsFor(sheet, "description")]);
  const label = (cell: string) => (HANDLE.test(cell) ? labelOf(cell, accented) : cell);
  const linked = links.flatMap(({ values }) => values.slice(1).map((metafield) => `(${metafield})`));

  const columns = sheet.columns.map((column, place) => {
    if (CATEGORY_METAFIELD.test(column.name) || linked.some((metafield) => column.name.endsWith(metafield)))
      return respelled(column, (cell) => [...new Set(cell.split(/; |\n/).map(label))].join("; "));
    const link = sheet.fields[place] === "option_value" && links.find((each) => numberIn(each) === numberIn(column));
    if (!link) return column;
    const rows = new Set(families.flatMap(({ own }) => (firstFilled(link, own) ? own : [])));
    return columnOf(
      column.name,
      sheet.rowNumbers.map((_, row) => (rows.has(row) ? label(cellOf(column, row)) : cellOf(column, row))),
    );
  });
  return { ...sheet, columns };
}

/** The number in a header, which pairs an option's columns wherever they stand. */
export function numberIn({ name }: Column): number {
  return Number(/\d+/.exec(name)?.[0] ?? 0);
}

function labelOf(handle: string, accented: Map<string, string>): string {
  const [, stem] = /^(.*\p{L})-\d$/u.exec(handle) ?? [];
  const words = (stem && !NUMBERED.test(stem) ? stem : handle).split(/(?<!\d)-|-(?!\d)/);
  if (words.every((word) => LETTER_SIZE.test(word))) return words.join("/").toUpperCase();
  return capitalised(words.map((word) => accented.get(word) ?? word).join(" "));
}

/** A handle has no accents, so each word is spelled as the shop's own texts mostly spell it. */
function accentedWords(texts: Column[]): Map<string, string> {
  const words = texts.flatMap(({ values }) => values.flatMap((text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? []));
  return new Map(
    tally(words)
      .toReversed()
      .map(([word]) => [searchKey(word), word]),
  );
}
