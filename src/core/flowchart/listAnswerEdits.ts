import type { Curation } from "../finder/curation.ts";
import { answerSchema } from "../finder/fit.ts";
import { InputError } from "../lib/inputError.ts";
import { keyOf } from "../lib/text.ts";
import type { Answer, Question } from "../questions/question.ts";
import type { Plan } from "../finder/plan.ts";
import { editedAnswers, hasRoom, labelIn, withAnswer, withQuestion } from "./answerEdits.ts";
import { ownAnswers } from "./questionsAt.ts";
import { spareAnswers } from "./spareAnswers.ts";
import { stepContextAt } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** `label` may be the id of a spare answer. `words` are more phrases for a new one. */
export type AnswerListEdit = { question: string } & (
  | { kind: "addAnswer"; label: string; words?: string[] }
  | { kind: "answerOn"; answer: string }
  | { kind: "answerOff" | "deleteAnswer"; answer: string }
);

/** `chosen` are the steps that retraining is to keep. */
export type Draft = { plan: Plan; curation: Curation; chosen: (string | undefined)[] };

type Use = { step: string; question: Question };

export function editedAnswerList(context: TrainingContext, draft: Draft, edit: AnswerListEdit, uses: Use[]): Draft {
  const { curation } = draft;
  const labelOf = labelIn(curation, edit.question);
  const isOff = (off: { question: string; answer: Answer }, id: string) =>
    off.question === edit.question && off.answer.id === id;
  const offBut = (id: string) => curation.offAnswers?.filter((off) => !isOff(off, id)) ?? [];
  const changing = (changed: Use[], change: (use: Use) => Question, offAnswers = curation.offAnswers): Draft => ({
    plan: changed.reduce((plan, use) => withQuestion(plan, use.step, use.question, change(use)), draft.plan),
    curation: { ...curation, offAnswers },
    chosen: [...draft.chosen, ...changed.map(({ step }) => step)],
  });

  if (edit.kind === "addAnswer") {
    const { label, words = [] } = edit;
    const isMeant = (answer: Answer) => answer.id === label || keyOf(labelOf(answer)) === keyOf(label);
    const off = curation.offAnswers?.find(({ question, answer }) => question === edit.question && isMeant(answer));
    if (off) return editedAnswerList(context, draft, { ...edit, kind: "answerOn", answer: off.answer.id }, uses);
    const listed = uses.flatMap(({ question }) => question.answers).find(isMeant);
    if (listed) throw new InputError(`This question has the answer “${labelOf(listed)}” already.`);
    const spares = uses.map(({ step, question }) =>
      spareAnswers(context, question, stepContextAt(context, draft.plan, step)).find(isMeant),
    );
    const isMatched = uses[0].question.advice !== undefined;
    const general = isMatched && withWords(spares.find(Boolean) ?? ownAnswers([label], context.shop)[0], words);
    const answerAt = (use: Use) => general || spares[uses.indexOf(use)];
    const possible = uses.filter(answerAt);
    if (possible.length === 0)
      throw new InputError("This question's answers come from your data, which has no such one.");
    return changing(roomiest(possible), (use) => withAnswer(use.question, answerAt(use), labelOf));
  }

  const off = curation.offAnswers?.find((each) => isOff(each, edit.answer));
  if (off && edit.kind === "answerOn") {
    const former = uses.filter(({ step }) => off.steps.includes(step));
    const back = ({ question }: Use) => withAnswer(question, off.answer, labelOf, off.place);
    return changing(roomiest(former.length > 0 ? former : uses), back, offBut(edit.answer));
  }
  if (off && edit.kind === "deleteAnswer")
    return { ...draft, curation: { ...curation, offAnswers: offBut(edit.answer) } };

  const offering = uses.filter(({ question }) => question.answers.some(({ id }) => id === edit.answer));
  if (offering.length === 0 || edit.kind === "answerOn")
    throw new InputError("This question no longer has that answer.");
  const { answers } = offering[0].question;
  const place = answers.findIndex(({ id }) => id === edit.answer);
  const steps = offering.map(({ step }) => step);
  const kept = { question: edit.question, answer: answerSchema.parse(answers[place]), place, steps };
  return changing(
    offering,
    ({ question }) => editedAnswers(question, { kind: "drop", answers: [edit.answer] }, labelOf),
    [...offBut(edit.answer), ...(edit.kind === "answerOff" ? [kept] : [])],
  );
}

/** The steps with room for one more answer; or, so that the refusal says why, a full one. */
function roomiest(uses: Use[]): Use[] {
  const roomy = uses.filter(({ question }) => hasRoom(question));
  return roomy.length > 0 ? roomy : uses.slice(0, 1);
}

function withWords(answer: Answer, words: string[]): Answer {
  const { phrases = [], suggested } = answer;
  if (words.length === 0) return answer;
  return {
    ...answer,
    phrases: [...new Set([...phrases, ...words])],
    suggested: suggested?.filter((phrase) => !words.includes(phrase)),
  };
}
