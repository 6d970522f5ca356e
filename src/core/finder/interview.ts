import type { Bundle } from "../../walk/bundle.ts";
import { advance, type Position, start } from "../../walk/walk.ts";
import type { Column } from "../catalog/column.ts";
import { answerReader } from "../questions/answerReader.ts";
import type { Question } from "../questions/question.ts";
import { keyOf } from "../text.ts";

/** Walks the finder for a row of shopper attributes, answering from its cells. A missing cell is "Not sure". */
export function interviewer(bundle: Bundle, questions: Question[], columns: Column[]): (row: number) => Position {
  const answersOf = questions.map((question) => {
    const column = columns.find(({ name }) => keyOf(name) === keyOf(question.column));
    const byValue = column?.values.map(answerReader(question)) ?? [];
    return (row: number) => (column ? byValue[column.codes[row]] : null);
  });
  return (row) => {
    let position = start(bundle);
    while (position.pending.length > 0) {
      const [{ question, answers }] = position.pending;
      const given = answersOf[question](row);
      position = advance(
        bundle,
        position,
        given && answers.flatMap((answer, place) => (given.includes(answer) ? [place] : [])),
      );
    }
    return position;
  };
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
