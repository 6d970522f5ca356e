import { InputError } from "../../../core/lib/inputError.ts";
import { listed } from "../../../core/lib/text.ts";
import type { ImportQuestion } from "../../sources/files/report.ts";

export type FileQuestion = ImportQuestion & { file: string };

/** Of each kind. */
const MOST_ASKED = 30;

/** An import that waits for the merchandiser's word. The app asks its `questions`; its message is for the command line. */
export class Undecided extends InputError {
  questions: FileQuestion[];

  constructor(questions: FileQuestion[]) {
    const statuses = questions.filter((each) => "status" in each).slice(0, MOST_ASKED);
    const conflicts = questions.filter((each) => "order" in each);
    const words = listed(statuses.map(({ status }) => `"${status.slice(0, 60)}"`));
    const orders = listed(
      conflicts.map(({ order, difference }) => `${order} has ${difference}`),
      "and",
    );
    // What a status means may itself settle a conflict.
    super(
      statuses.length > 0
        ? `${statuses[0].file} has orders with a status that Asktree does not know: ${words}. Say what each means, as in --status "${statuses[0].status.slice(0, 60)}=paid", with paid, unpaid, cancelled or returned.`
        : `${conflicts[0].file} disagrees with what was imported before: order ${orders}. Say --conflicts replace if this file is right, or --conflicts keep if the stored orders are.`,
    );
    this.questions = statuses.length > 0 ? statuses : conflicts.slice(0, MOST_ASKED);
  }
}
