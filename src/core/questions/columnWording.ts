import type { AttributeType } from "../shop/attribute.ts";
import { capitalised, naturally } from "../lib/text.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");

/** Starts with a plural, as "cars owned" does. */
const COUNTED = /^(\p{L}+[^isu\s]s|children|people)( |$)/u;

/** A first wording from a column's name. A survey's header is a question already. */
export function questionText(column: string, type: AttributeType): string {
  if (column.endsWith("?")) return column;
  const topic = topicOf(column);
  if (type === "yes-no") return `${capitalised(topic)}?`;
  if (type === "list") return `${capitalised(topic)}: which apply to you?`;
  if (type === "number" && COUNTED.test(topic)) return `How many ${topic}?`;
  return /[^su]s$| (per|at|of) |s \p{L}+ed$/u.test(topic) ? `What about ${topic}?` : `What is your ${topic}?`;
}

/** A first wording for a filter. A column's name may be any words at all, so it stands apart from the question. */
export function filterText(column: string, type: AttributeType): string {
  const topic = topicOf(column);
  if (column.endsWith("?") || type === "yes-no" || (type === "number" && COUNTED.test(topic)))
    return questionText(column, type);
  return `${/^\p{Ll}\p{Lu}/u.test(column) ? column : capitalised(topic)}: which would you like?`;
}

/** A column's name as words within a sentence. */
export function topicOf(column: string): string {
  return column
    .replaceAll(/_+|(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .trim()
    .toLowerCase();
}

/** Months by the calendar, "Yes" before "No", and "2 Miles" before "10 Miles". */
export function inReadingOrder<T extends { label: string }>(answers: T[]): T[] {
  for (const order of [MONTHS, MONTHS.map((month) => month.slice(0, 3)), ["yes", "no"]]) {
    const place = ({ label }: T) => order.indexOf(label.toLowerCase());
    if (answers.every((answer) => place(answer) >= 0)) return answers.toSorted((a, b) => place(a) - place(b));
  }
  return answers.toSorted((a, b) => naturally(a.label, b.label));
}
