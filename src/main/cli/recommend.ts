import { once } from "node:events";
import { cellOf } from "../../core/catalog/column.ts";
import { askedIn, interviewer } from "../../core/finder/interview.ts";
import { rank } from "../../walk/rank.ts";
import { readTable } from "../import/readTable.ts";
import { sourceFile } from "../import/sourceFile.ts";
import { findColumn, idColumn } from "../import/table.ts";
import { type FinderRequest, openFinder } from "../usecases/finder.ts";
import { tell, warnIfStale, withProgress } from "./terminal.ts";

export async function run(request: FinderRequest & { shoppers: string; top: number }): Promise<void> {
  const opened = openFinder(request);
  const { bundle, fit } = opened;
  const table = await withProgress((progress) => readTable(sourceFile(request.shoppers), progress));
  const ids = idColumn(table, "shopper_id");
  warnIfStale(opened);
  const missing = fit.questions.map(({ column }) => column).filter((column) => !findColumn(table, column));
  if (missing.length > 0)
    tell(`${table.file} lacks these columns, so they are answered "Not sure": ${missing.join(", ")}.`);

  const interview = interviewer(bundle, fit.questions, table.columns);
  for (let row = 0; row < ids.codes.length; row++) {
    const position = interview(row);
    const line = JSON.stringify({
      shopper_id: cellOf(ids, row),
      asked: askedIn(position, fit.questions),
      products: rank(bundle, position, request.top).map((index) => bundle.products[index].id),
    });
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  }
}
