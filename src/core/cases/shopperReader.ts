import { sortedOut, type Vocabulary } from "./answerWishes.ts";
import type { CaseWriter } from "./caseBase.ts";
import type { History } from "./history.ts";
import type { ShopperColumn } from "./shopperColumns.ts";
import type { Wish } from "./wish.ts";

/** Gives a case its wishes and its profile. What the files say of a shopper is written once, for all of her cases. */
export function shopperReader(
  writer: CaseWriter,
  vocabulary: Vocabulary,
  columns: ShopperColumn[],
  { rows, ids }: History["shoppers"],
) {
  const idByRow: string[] = [];
  rows.forEach((row, at) => (idByRow[row] = ids[at]));
  const numbered = columns.map((column) => ({
    ...column,
    numbers: column.stated.map((wish) => wish && writer.statement(wish)),
  }));
  const [facts, ...wished] = (["shopper", "wish", "product"] as const).map((about) =>
    numbered.filter(({ feature }) => feature.about === about),
  );
  const statedIn = (some: typeof numbered, row: number) =>
    some.map(({ codes, numbers }) => numbers[codes[row] ?? 0]).filter((number) => number !== undefined);
  const grouped = (groups: number[][]) => groups.filter((group) => group.length > 0).map(writer.group);
  const known: { groups: number[]; shopper: number }[] = [];

  return {
    idOf: (row: number) => idByRow[row],
    /** `row` is -1 for a guest. `more` is what she stated on this occasion. */
    stating(row: number, more: Wish[]): { groups: number[]; shopper: number; owner: number } {
      const usual = (known[row + 1] ??= {
        groups: grouped(wished.map((some) => statedIn(some, row))),
        shopper: writer.profile(statedIn(facts, row)),
      });
      if (more.length === 0) return { groups: usual.groups, shopper: usual.shopper, owner: row };
      const addsFacts = more.some(({ feature }) => vocabulary.get(feature)?.about === "shopper");
      const filed = (addsFacts ? numbered : wished.flat()).flatMap(
        ({ codes, stated }) => stated[codes[row] ?? 0] ?? [],
      );
      const { general, items, shopper } = sortedOut(vocabulary, [...filed, ...more]);
      return {
        groups: grouped([general, ...items].map((group) => group.map(writer.statement))),
        shopper: addsFacts ? writer.profile(shopper.map(writer.statement)) : usual.shopper,
        owner: row,
      };
    },
  };
}
