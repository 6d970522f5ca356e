import { cellOf } from "../../core/shop/column.ts";
import { askedIn, answerColumn, interviewer } from "../../core/publish/interview.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { ownWordsRanker } from "../../core/publish/ownWords.ts";
import { rank } from "../../walk/rank.ts";
import { readTable } from "../sources/files/readTable.ts";
import { sourceFile } from "../sources/files/sourceFile.ts";
import { findColumn, idColumn } from "../sources/files/table.ts";
import { type FinderRequest, openFinder } from "../usecases/finder.ts";
import { printJsonLine, tell, warnIfStale, withProgress } from "./terminal.ts";
import { TEXT_COLUMN } from "../../core/questions/question.ts";

export async function runRecommend(
  request: FinderRequest & { shoppers: string; top: number; ownWords?: boolean },
): Promise<void> {
  const opened = openFinder(request);
  const { bundle, fit } = opened;
  const table = await withProgress((progress) => readTable(sourceFile(request.shoppers), progress));
  const ids = idColumn(table, "shopper_id");
  const texts = request.ownWords ? findColumn(table, TEXT_COLUMN) : undefined;
  if (request.ownWords && !texts)
    throw new InputError(`${table.file} has no "${TEXT_COLUMN}" column, which --own-words reads.`);
  const byWords = fit.ownWords?.length ? ownWordsRanker(bundle, fit, opened.storefront, table.columns) : undefined;
  if (texts && !byWords) tell("This finder learned no words from reviews, so --own-words changes nothing.");
  warnIfStale(opened);
  const missing = fit.questions
    .filter((question) => !question.filter && !answerColumn(question, table.columns))
    .map(({ column }) => column);
  if (missing.length > 0)
    tell(`${table.file} lacks these columns, so they are answered "Not sure": ${[...new Set(missing)].join(", ")}.`);
  const read = new Set(fit.questions.map((question) => answerColumn(question, table.columns)));
  const idle = table.columns.filter((column) => /^filter:/i.test(column.name) && !read.has(column));
  if (idle.length > 0)
    tell(`This finder has no filter for ${idle.map(({ name }) => name).join(", ")}, so they narrow nothing.`);

  const interview = interviewer(bundle, fit.questions, table.columns);
  for (let row = 0; row < ids.codes.length; row++) {
    const position = interview(row);
    const text = texts ? cellOf(texts, row).trim() : "";
    const { asked, products } =
      byWords && text
        ? byWords(position, text, request.top)
        : { asked: askedIn(position, fit.questions, table.columns), products: rank(bundle, position, request.top) };
    await printJsonLine({
      shopper_id: cellOf(ids, row),
      asked,
      products: products.map((index) => bundle.products[index].id),
    });
  }
}
