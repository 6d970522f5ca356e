import { decodeHTMLStrict } from "entities";
import { cellOf, type Column, columnOf, respelled } from "../../../../core/shop/column.ts";
import type { SourceColumn } from "../../../../core/shop/attribute.ts";
import { isStandardField } from "../../../../core/shop/listing.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import type { Family } from "./families.ts";
import type { NamedValues } from "./options.ts";
import { checkSize } from "../limits.ts";
import { listItems, namedValues } from "./namedValues.ts";
import { withPlainNumbers } from "../reading/numberSpelling.ts";
import { plainText } from "../reading/plainText.ts";
import { isCost } from "../privacy.ts";
import { FORMATS, placesOf } from "../mapping/formats.ts";
import { columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { firstFilled } from "../table.ts";

const METAFIELD = / ?[(（]product\.metafields\..*[)）]$/i;
const PREFIX = /^(google shopping \/|meta:) ?/i;
/** Google's categories may be given by number, which tells a shopper nothing. */
const NO_CATEGORY = /^(uncategori[sz]ed|default category|\d+)$/i;
const BOOKKEEPING = /^(has|required) options$/;

/** A column for each attribute, with a cell for each product. `paired` are the names and values on each product's row. */
export function productAttributes(sheet: Sheet, families: Family[], paired: NamedValues[]): SourceColumn[] {
  const first = (column: Column | undefined) => families.map(({ own }) => firstFilled(column, own));
  const distinct = (cells: string[], between: string) =>
    [...new Set(cells)].filter((cell) => cell !== "").join(between);

  const [types, categories] = [columnFor(sheet, "type"), columnFor(sheet, "category")];
  const paths = first(categories).map(categoryPaths);
  const leaves = paths.map((own) => [...new Set(own.map(([leaf]) => leaf))]);
  const typePaths = first(types).map((type, at) =>
    type ? upwards(type.split(/,\s*(?=[^,>]*>)/)[0], ">") : (paths[at][0] ?? []),
  );
  const [vendors, tags] = [columnFor(sheet, "vendor"), columnFor(sheet, "tags")];
  const descriptions = columnsFor(sheet, "description");
  const described = families.map(({ own }) =>
    distinct(
      descriptions.map((column) => plainText(firstFilled(column, own))),
      "\n",
    ),
  );
  const standard = [
    (types ?? categories) &&
      columnOf(
        "type",
        typePaths.map(([leaf = ""]) => leaf),
      ),
    typePaths.some(([, parent]) => parent) &&
      columnOf(
        "parent category",
        typePaths.map(([, parent = ""]) => parent),
      ),
    leaves.some(({ length }) => length > 1) &&
      columnOf(
        "category",
        leaves.map((names) => names.join("|")),
      ),
    vendors && columnOf("vendor", first(vendors)),
    tags &&
      columnOf(
        "tags",
        first(tags).map((cell) =>
          distinct(
            listItems(cell).filter((name) => !isCost({ name })),
            "|",
          ),
        ),
      ),
    descriptions.length > 0 && columnOf("description", described),
  ].flatMap((column) => column || []);

  const others = columnsFor(sheet, "attribute").map((column) => {
    const between = METAFIELD.test(column.name) ? /(?<!&#?\w+); |\n/g : undefined;
    const cells = families.map(({ own }) =>
      distinct(
        own.map((row) => cellOf(column, row)),
        "|",
      ),
    );
    const own = columnOf(
      column.name.replace(METAFIELD, "").replace(PREFIX, "") || column.name,
      between ? cells.map((cell) => cell.replaceAll(between, "|")) : cells,
    );
    return { ...own, isPublic: isShown(sheet, column.name) };
  });

  const details = columnsFor(sheet, "details");
  const pairs = families.map(({ own }, at): NamedValues => [
    ...paired[at].map(([name, value, isVisible]): NamedValues[number] => [name, listItems(value).join("|"), isVisible]),
    ...details.flatMap((column) =>
      namedValues(firstFilled(column, own)).map((pair): NamedValues[number] => [...pair, isShown(sheet, column.name)]),
    ),
  ]);
  return merged([...standard, ...others, ...spread(sheet, families, pairs)].map(decoded));
}

/** Platforms keep names as HTML: "Pots &amp; pans". A description has been decoded already, along with its markup. */
function decoded(column: SourceColumn): SourceColumn {
  if (column.name === "description") return column;
  return { ...column, ...respelled(column, (cell) => decodeHTMLStrict(cell)), name: decodeHTMLStrict(column.name) };
}

/** Of the shop's own sheet, nothing is known. */
function isShown({ layout }: Sheet, header: string): boolean | undefined {
  const platform = FORMATS.find(({ name }) => name === layout.format);
  return platform?.shown === undefined ? undefined : placesOf(platform.shown, [header]).length > 0;
}

/** The paths in `A > B, C > D` or Magento's `A/B|C/D` that no other goes on from, the deepest first, each from its leaf up. */
function categoryPaths(cell: string): string[][] {
  const slashed = /^default category\//i.test(cell);
  // A single path may hold commas of its own: "Food, Beverages & Tobacco > Tea".
  const paths = (/, [^,>]* & /.test(cell) && cell.includes(">") ? [cell] : listItems(cell)).map((path) =>
    upwards(path, slashed ? "/" : ">").filter((part) => !NO_CATEGORY.test(part)),
  );
  const parents = new Set(paths.flatMap((path) => path.slice(1)));
  return paths.filter(([leaf]) => leaf && !parents.has(leaf)).toSorted((a, b) => b.length - a.length);
}

function upwards(path: string, separator: string): string[] {
  return path
    .split(separator)
    .flatMap((part) => part.trim() || [])
    .toReversed();
}

/** A column for each name. */
function spread(sheet: Sheet, families: Family[], pairs: NamedValues[]): SourceColumn[] {
  const names = new Map(
    pairs
      .flat()
      .toReversed()
      .map(([name]) => [keyOf(name), name]),
  );
  checkSize(sheet.file, families.length, names.size);
  const byKey = pairs.map((some) => new Map(some.map(([name, value]) => [keyOf(name), value])));
  const columns = [...names]
    .filter(([key, name]) => !isCost({ name }) && !BOOKKEEPING.test(key))
    .map(([key, name]) =>
      columnOf(
        name,
        byKey.map((values) => values.get(key) ?? ""),
      ),
    );
  const unseen = new Set(pairs.flat().flatMap(([name, , isVisible]) => (isVisible ? [] : keyOf(name))));
  return withPlainNumbers(
    { ...sheet, columns, rowNumbers: families.map(({ own }) => sheet.rowNumbers[own[0]]) },
    () => "maybe",
  ).columns.map((column) => ({ ...column, isPublic: !unseen.has(keyOf(column.name)) }));
}

/** Columns that have come to share a name fill each other's gaps. */
function merged(columns: SourceColumn[]): SourceColumn[] {
  return [...Map.groupBy(columns, ({ name }) => keyOf(name)).values()].map((alike) =>
    alike.length === 1
      ? alike[0]
      : {
          ...columnOf(
            alike[0].name,
            Array.from(alike[0].codes, (_, row) => alike.map((column) => cellOf(column, row)).find(Boolean) ?? ""),
          ),
          isPublic: alike.every(
            ({ name, isPublic = isStandardField(name), codes }) => isPublic || !codes.some(Boolean),
          ),
        },
  );
}
