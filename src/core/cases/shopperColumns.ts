import { type Attribute, levelsOf, rowsIn } from "../shop/attribute.ts";
import { attributeKey } from "../shop/scope.ts";
import { byText } from "../lib/text.ts";
import { type Feature, featureOf, valueOf } from "./feature.ts";
import type { Items } from "./items.ts";
import { wishFor } from "./wish.ts";
import { sortedOut, type Vocabulary } from "./answerWishes.ts";
import type { CaseWriter } from "./caseBase.ts";
import type { CaseSources } from "./history.ts";
import { productFeatureId, type Wish } from "../shop/wish.ts";

/** A shopper attribute as cases read it. `id` is its question's; `feature` is a product's, where it is a wish for one. */
export type ShopperColumn = { id: string; feature: Feature; codes: Int32Array; stated: (Wish | undefined)[] };

const BUDGET = /\bbudget\b|^price$/;

/**
 * A budget is a wish on the price, and so is a column that shares its name and most of its values with a product
 * feature. The columns of `wishKeys` are general wishes. The rest describe the shopper.
 */
export function shopperColumns(items: Items, attributes: Attribute[], wishKeys: string[]): ShopperColumn[] {
  const taken = new Set<Feature>();
  return attributes
    .filter(({ type }) => type !== "text" && type !== "empty")
    .toSorted((a, b) => byText(attributeKey(a), attributeKey(b)))
    .map((attribute) => {
      const key = attributeKey(attribute);
      const id = `shopper:${key}`;
      const aim = aimOf(items, attribute);
      const feature =
        aim && !taken.has(aim) ? aim : featureOf(attribute, id, wishKeys.includes(key) ? "wish" : "shopper");
      taken.add(feature);
      const stated = attribute.values.map((cell) => {
        const wish = wishFor(feature.id, valueOf(cell, attribute));
        return wish && feature === aim && aim.scale ? { feature: aim.id, to: wish.to } : wish;
      });
      return { id, feature, codes: attribute.codes, stated };
    });
}

function aimOf({ features }: Items, attribute: Attribute): Feature | undefined {
  const key = attributeKey(attribute);
  // A shopper's own weight is not a wish for a product's weight.
  if (attribute.type === "number") return BUDGET.test(key) ? features.find(({ role }) => role === "price") : undefined;
  const namesake = features.find(({ id }) => id === productFeatureId(key));
  const [known, levels] = [new Set(namesake?.levels.map((level) => level.key)), levelsOf(attribute)];
  return rowsIn(levels.filter((level) => known.has(level.key))) > rowsIn(levels) / 2 ? namesake : undefined;
}

/** Gives a case its wishes and its profile. What the files say of a shopper is written once, for all of their cases. */
export function shopperReader(
  writer: CaseWriter,
  vocabulary: Vocabulary,
  columns: ShopperColumn[],
  { rows, ids }: CaseSources["shoppers"],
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
    /** `row` is -1 for a guest. `more` is what was stated on this occasion. */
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
