import { join } from "node:path";
import type { FigureColumn } from "../figures.ts";
import type { BenchShop } from "../shop.ts";
import { saveTables } from "../support/files.ts";
import { asktree } from "../support/processes.ts";

/** Each command as a whole process. It leaves the project imported and trained. */
export function timeCommands(shop: BenchShop, sheet: FigureColumn): void {
  const { project, scratch } = shop;
  const [visitors, bags] = saveTables(scratch, {
    visitors: shop
      .firstRows(1000, "shoppers", "reviews", "orders")
      .map(({ body, ...row }, place) => ({ shopper_id: `${place}`, ...(body && { text: body }), ...row })),
    bags: shop
      .firstRows(100, "products")
      .map(({ product_id, Handle }, order) => ({ order_id: `${order}`, product_id: product_id ?? Handle })),
  });
  const runs = Object.entries({
    "`--version`": ["--version"],
    "`import`": shop.importing,
    "`import` again, as a refresh": shop.importing,
    "`info`": ["info", project],
    "`train`": ["train", project],
    "`train` again": ["train", project],
    "`show`": ["show", project],
    "`evaluate`": ["evaluate", project],
    "`recommend`, 1,000 shoppers": ["recommend", project, "--shoppers", visitors],
    "`complete`, 100 bags": ["complete", project, "--bags", bags],
    "`match`": ["match", project, "Keeps the rain out", "--no-model"],
    "`export`": ["export", project, "--approve", "--out", join(scratch, "exported")],
    "`train --method paper`": ["train", project, "--finder", "Paper", "--method", "paper"],
  }).map(([what, words]) => ({ what, ...asktree(...words) }));
  for (const run of runs) sheet.time(run.what, run);
  for (const { what, megabytes } of runs) sheet.figure(`Peak MB: ${what}`, megabytes);
}
