import { decodeHTMLStrict } from "entities";
import { cellOf, type Column } from "../../../../core/shop/column.ts";
import { readYesNo } from "../../../../core/shop/cells.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import type { Family } from "./families.ts";
import { WOOCOMMERCE_LINK } from "../mapping/formats.ts";
import { numberIn } from "./handles.ts";
import { listedVariants } from "./namedValues.ts";
import { cellsFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { firstFilled } from "../table.ts";

const SIZE = /^(\d?x*[sl]|m|(one|uni) ?size|os|((eu|uk|us|it|w) ?)?\d{1,3}([.,]5)?)$/i;

/** `isVisible`: the file says that the product's page shows it. */
export type NamedValues = [name: string, value: string, isVisible?: boolean][];

/**
 * Reads the columns that come in pairs, a name and a value. On a variant's row a pair is an option. In a file that has
 * parent rows, a pair on a product's own row is an attribute, unless its variants differ by it.
 */
export function optionReader(sheet: Sheet) {
  // The number in a header pairs a name with its value, wherever the columns stand.
  const [names, values, named] = (["option_name", "option_value", "option"] as const).map((field) =>
    columnsFor(sheet, field).toSorted((a, b) => numberIn(a) - numberIn(b)),
  );
  const visible = names.map((name) =>
    columnsFor(sheet, "option_visible").find((column) => numberIn(column) === numberIn(name)),
  );
  const [parent, sku, children] = (["parent", "sku", "children"] as const).map((field) => cellsFor(sheet, field));
  const hasParents = sheet.fields.includes("parent") || sheet.layout.link === WOOCOMMERCE_LINK;

  // Shopify names the options on a product's first row only.
  const pairsAt = (row: number, { own }: Family): NamedValues =>
    names.map((column, place) => [
      cellOf(column, row) || firstFilled(column, own),
      cellOf(values[place], row),
      readYesNo(firstFilled(visible[place], [row])) === true,
    ]);
  const isStated = ([name, value]: NamedValues[number]) =>
    name !== "" && value !== "" && keyOf(value) !== "default title";
  // A WooCommerce variation names an attribute without a value where any will do.
  const leftOpen = (row: number): NamedValues =>
    sheet.layout.link === WOOCOMMERCE_LINK && parent(row)
      ? names.flatMap((column, place): NamedValues =>
          cellOf(column, row) && !cellOf(values[place], row) ? [[cellOf(column, row), ""]] : [],
        )
      : [];

  return (family: Family): { options: Record<string, string>[]; attributes: NamedValues } => {
    const listed = new Map(
      family.own.flatMap((row) => listedVariants(children(row))).map((variant) => [variant.sku, variant.options]),
    );
    const options = family.variants.map((row): NamedValues =>
      [
        ...(hasParents && !parent(row) ? [] : pairsAt(row, family)),
        ...named.flatMap((column) => pairsIn(column, cellOf(column, row))),
        ...(listed.get(sku(row)) ?? []),
      ].filter(isStated),
    );
    const varied = new Set(options.flat().map(([name]) => keyOf(name)));
    const own = hasParents ? family.own.flatMap((row) => pairsAt(row, family)) : [];
    return {
      options: options.map((pairs, at) =>
        Object.fromEntries(
          [...pairs, ...leftOpen(family.variants[at])].map(([name, value]) => [
            decodeHTMLStrict(name),
            decodeHTMLStrict(value.replaceAll("\\,", ",")),
          ]),
        ),
      ),
      attributes: own.filter((pair) => isStated(pair) && !varied.has(keyOf(pair[0]))),
    };
  };
}

/** A column that is only headed "Variant" holds all the options at once, as in "Blue / 40". */
function pairsIn({ name }: Column, cell: string): NamedValues {
  if (!/^(variante?|variant title|variation)$/.test(keyOf(name))) return [[name, cell]];
  const parts = cell.split(" / ");
  const size = parts.findLast((part) => SIZE.test(part));
  const rest = parts.filter((part) => part !== size).join(" / ");
  return [
    [name, rest],
    ["Size", size ?? ""],
  ];
}
