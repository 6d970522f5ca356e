import type { Bundle, Screen } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { type Position, start } from "../../walk/walk.ts";
import type { Column } from "../shop/column.ts";
import { answerReader, shopperPhrases, textReader, yesOrNo } from "../questions/answerReader.ts";
import { type Question, TEXT_COLUMN } from "../questions/question.ts";
import { replyGiving } from "../../walk/openReply.ts";
import { memoised, weaklyMemoised } from "../lib/memo.ts";
import { keyOf } from "../lib/text.ts";
import { advancer } from "./advancer.ts";

/**
 * Walks the finder for a row of shopper attributes, answering from its cells. A missing cell is "Not sure", and so is
 * an answer that the widget would not offer. A filter or a library question without a column is skipped, and leaves no
 * turn. `passes` is told of each position on the way, the last included.
 */
export function interviewer(bundle: Bundle, questions: Question[], columns: Column[]) {
  const answersOf = questions.map((question) => {
    const column = answerColumn(question, columns);
    if (!column) return undefined;
    const { whether } = question;
    const given = repliesIn(column)(whether?.question ?? question);
    return (row: number) => {
      const own = given(row);
      return own && whether ? yesOrNo(whether, own) : own;
    };
  });
  const isSkipped = (screen: Screen) => isFilter(bundle, screen) || questions[screen.question].source === "library";
  const [first, advance] = [start(bundle), advancer(bundle)];
  return (row: number, passes?: (position: Position) => void): Position => {
    let position = first;
    while (position.pending.length > 0) {
      passes?.(position);
      const [screen] = position.pending;
      const given = answersOf[screen.question]?.(row);
      position = advance(position, given ? replyGiving(bundle, position, given) : null);
    }
    passes?.(position);
    return {
      ...position,
      turns: position.turns.filter(({ screen }) => answersOf[screen.question] || !isSkipped(screen)),
    };
  };
}

/** A row's answers to a question. Reviews are slow to read, so a cell is read only once it is asked about. */
export const repliesIn = weaklyMemoised((column: Column) => {
  const repliesBy = (read: (cell: string) => number[] | null) => {
    const byCode = memoised((code: number) => ({ given: read(column.values[code]) }));
    return (row: number) => byCode(column.codes[row]).given;
  };
  // Each edit makes the questions anew, though it seldom changes their phrases.
  const byPhrases = new Map<string, ReturnType<typeof repliesBy>>();
  return weaklyMemoised((question: Question) => {
    if (!isText(column) || !hasPhrases(question)) return repliesBy(answerReader(question));
    const key = JSON.stringify([question.kind, question.advice?.language, shopperPhrases(question)]);
    const replies = byPhrases.get(key) ?? repliesBy(textReader(question));
    byPhrases.set(key, replies);
    return replies;
  });
});

/**
 * A filter also goes by what it is, so `filter:type` works where the attribute is called "category". Without
 * its own column, a question is answered from the text if its answers have phrases.
 */
export function answerColumn(question: Question, columns: Column[]): Column | undefined {
  const { column, filter, scale } = question;
  const named = (wanted: string) => columns.find(({ name }) => keyOf(name) === keyOf(wanted));
  const byRole = filter && !scale ? named(`filter:${filter.role}`) : undefined;
  return named(column) ?? byRole ?? (hasPhrases(question) ? named(TEXT_COLUMN) : undefined);
}

function hasPhrases({ answers }: Question): boolean {
  return answers.some(({ phrases }) => phrases);
}

function isText({ name }: Column): boolean {
  return keyOf(name) === TEXT_COLUMN;
}

/** Per screen: the column that was read or, where that is a text, the answers. */
export function askedIn({ turns }: Position, questions: Question[], columns: Column[]): string[][] {
  return turns.map(({ screen }) => {
    const question = questions[screen.question];
    const { column, answers, whether } = question;
    const read = answerColumn(question, columns);
    if (column !== TEXT_COLUMN && !(read && isText(read))) return [column];
    return whether
      ? whether.answers.map((tag) => whether.question.answers[tag].label)
      : screen.answers.map((tag) => answers[tag].label);
  });
}
