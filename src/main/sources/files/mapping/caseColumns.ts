import { filledCells, inferType, MOSTLY } from "../../../../core/shop/attribute.ts";
import type { Column } from "../../../../core/shop/column.ts";
import { range } from "../../../../core/lib/numbers.ts";
import type { Field } from "./fields.ts";

const LEAST_REPEATS = 5;

/**
 * Guesses what the headers of a table of cases do not tell. The product is the column of words with the most values.
 * A column that stays the same for each product describes it, and any other is a wish.
 */
export function guessCaseFields(columns: Column[], byHeader: Field[]): Field[] {
  const fields = [...byHeader];
  const open = range(columns.length).filter((place) => fields[place] === "attribute");
  const isNamed = (field: Field) => field === "name" || field === "product_id";
  const [likeliest] = open
    .filter((place) => ["category", "text"].includes(inferType(columns[place])))
    .toSorted((a, b) => filledCells(columns[b]).length - filledCells(columns[a]).length);
  if (!fields.some(isNamed) && likeliest !== undefined) fields[likeliest] = "name";

  const products = columns[fields.findIndex(isNamed)]?.codes ?? [];
  const repeats = [...Map.groupBy(range(products.length), (row) => products[row]).values()].filter(
    (rows) => rows.length > 1,
  );
  const isSteady = ({ codes }: Column) =>
    repeats.length >= LEAST_REPEATS &&
    repeats.filter((rows) => rows.every((row) => codes[row] === codes[rows[0]])).length >= MOSTLY * repeats.length;
  return fields.map((field, place) => (field !== "attribute" ? field : isSteady(columns[place]) ? "feature" : "wish"));
}
