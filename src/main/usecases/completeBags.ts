import { bagCompleter } from "../../core/cases/completeBag.ts";
import { withKept } from "../../core/cases/history.ts";
import { itemsOf } from "../../core/cases/items.ts";
import { productsOf } from "../../core/cases/matching.ts";
import { availableVariants, holdsEverywhere, strictRules } from "../../core/cases/strictRules.ts";
import { placesById } from "../../core/shop/product.ts";
import { julianDay } from "../../core/lib/days.ts";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { productLookup } from "./import/mentions.ts";
import { withItemRows } from "../sources/files/history/items.ts";
import { ordersIn } from "../sources/files/history/orders.ts";
import { readSheet } from "../sources/files/mapping/sheet.ts";
import type { SourceFile } from "../sources/files/sourceFile.ts";
import { readBags } from "../store/bags.ts";
import { readKeptCases } from "../store/keptCases.ts";
import { readProject } from "../store/project.ts";
import { openTable, rememberedIn } from "./fileColumns.ts";
import { type FinderRequest, openFinder } from "./finder.ts";

/** Ranks what could join each unfinished order of a file. With a `finder`, the rules that hold in all of it apply. */
export function completeBags(request: FinderRequest & { file: SourceFile; top: number }, progress: Progress) {
  const { catalog, orders } = readProject(request.path, (project) => {
    const read = readBags(project);
    return { ...read, orders: withKept(read.orders, readKeptCases(project), read.catalog) };
  });
  const { csv, layout } = openTable({ ...request.file, role: "orders" }, rememberedIn(request.path));
  const sheet = withItemRows(readSheet(csv, layout, stage(progress, 0, 0.2)));
  const { mentionOn, account, checkIds } = readProject(request.path, (project) => productLookup(project, sheet, false));
  const placeOf = placesById(catalog.products);
  const bags = Array.from(ordersIn(sheet, new Map()), ([id, parts]) => {
    const [date] = parts.flatMap((part) => part.date ?? []).toSorted();
    const held = parts.flatMap(({ lines }) => lines).filter(({ quantity }) => quantity > 0);
    return {
      id,
      day: date === undefined ? NaN : julianDay(Date.parse(date)),
      products: [...new Set(held.flatMap(({ row }) => placeOf.get(mentionOn(row).product?.id ?? "") ?? []))],
    };
  });
  checkIds();
  const { notes } = account();

  const items = itemsOf(catalog);
  const rules = request.finder === undefined ? [] : strictRules(openFinder(request), catalog).filter(holdsEverywhere);
  const candidates = productsOf(items, availableVariants(items, rules));
  const complete = bagCompleter(items, orders, stage(progress, 0.2, 1));
  if (orders.ids.length === 0)
    notes.push("This project has no orders, so nothing is known of what goes together. Import some.");
  const completions = bags.values().map((bag) => ({
    order_id: bag.id,
    products: complete(bag, candidates, request.top).map((product) => catalog.products[product].id),
  }));
  return { notes, completions };
}
