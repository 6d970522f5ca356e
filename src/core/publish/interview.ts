import type { Bundle } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { advance, type Position, start } from "../../walk/walk.ts";
import type { Column } from "../shop/column.ts";
import { answerReader } from "../questions/answerReader.ts";
import type { Question } from "../questions/question.ts";
import { replyGiving } from "../../walk/openReply.ts";
import { keyOf } from "../lib/text.ts";

/**
 * Walks the finder for a row of shopper attributes, answering from its cells. A missing cell is "Not sure", and so is
 * an answer that the widget would not offer. A filter without a column is skipped, and leaves no turn.
 * `passes` is told of each position on the way, the last included.
 */
export function interviewer(bundle: Bundle, questions: Question[], columns: Column[]) {
  const answersOf = questions.map((question) => {
    const column = answerColumn(question, columns);
    const byValue = column?.values.map(answerReader(question)) ?? [];
    return column && ((row: number) => byValue[column.codes[row]]);
  });
  const first = start(bundle);
  return (row: number, passes?: (position: Position) => void): Position => {
    let position = first;
    while (position.pending.length > 0) {
      passes?.(position);
      const [screen] = position.pending;
      const given = answersOf[screen.question]?.(row);
      position = advance(bundle, position, given ? replyGiving(bundle, position, given) : null);
    }
    passes?.(position);
    return {
      ...position,
      turns: position.turns.filter(({ screen }) => answersOf[screen.question] || !isFilter(bundle, screen)),
    };
  };
}

/** A filter also goes by what it is, so `filter:type` works where the attribute is called "category". */
export function answerColumn({ column, filter, scale }: Question, columns: Column[]): Column | undefined {
  const named = (wanted: string) => columns.find(({ name }) => keyOf(name) === keyOf(wanted));
  return named(column) ?? (filter && !scale ? named(`filter:${filter.role}`) : undefined);
}

/** Per screen: the column that was read, or the tags. */
export function askedIn({ turns }: Position, questions: Question[]): string[][] {
  return turns.map(({ screen }) => {
    const { source, column, answers, whether } = questions[screen.question];
    if (source !== "reviews") return [column];
    return whether
      ? whether.answers.map((tag) => whether.question.answers[tag].label)
      : screen.answers.map((tag) => answers[tag].label);
  });
}
