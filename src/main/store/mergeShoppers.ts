import { cellOf, columnOf } from "../../core/shop/column.ts";
import { readImported, saveAttributes } from "./attributes.ts";
import type { Project } from "./project.ts";
import { referencesTo, withReferencesIndexed } from "./references.ts";

/** Gives all that each key's row has to its value's row, and deletes it. Where both have an answer, the value's holds. */
export function mergeShoppers(project: Project, into: Map<number, number>): void {
  if (into.size === 0) return;
  withReferencesIndexed(project, ["shoppers"], () => {
    const statements = [
      `DELETE FROM reviews WHERE shopper = :from AND EXISTS (SELECT 1 FROM reviews AS kept WHERE kept.shopper = :to
         AND (kept.product, kept.rating, kept.date, kept.text) IS (reviews.product, reviews.rating, reviews.date, reviews.text))`,
      ...referencesTo(project, "shoppers").map(
        ({ name, column }) => `UPDATE ${name} SET "${column}" = :to WHERE "${column}" = :from`,
      ),
      "DELETE FROM shoppers WHERE row = :from",
    ].map((sql) => project.prepare(sql));
    for (const [from, to] of into) for (const statement of statements) statement.run({ from, to });
  });

  const sources = Map.groupBy(into.keys(), (from) => into.get(from) ?? from);
  const merged = readImported(project, "shoppers").map((column) => {
    const cells = Array.from(
      sources,
      ([to, some]) => [to, ...some].map((row) => cellOf(column, row)).find(Boolean) ?? "",
    );
    return columnOf(column.name, [...cells, ...Array.from(into, () => "")]);
  });
  saveAttributes(project, "shoppers", merged, Int32Array.from([...sources.keys(), ...into.keys()]));
}
