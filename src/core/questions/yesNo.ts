import type { QuestionKind } from "../../walk/bundle.ts";

/** The question that one of the paper's yes/no questions is about. Any other question is its own. */
export function baseQuestion<Asked>(asked: Asked & { whether?: { question: Asked } }): Asked {
  return asked.whether?.question ?? asked;
}

/** What a yes or a no says of the base question's answers. A no to an answer of a pick-one question leaves the others. */
export function decodeYesNo<Answer>(
  { question, answers: asked }: { question: { kind: QuestionKind; answers: Answer[] }; answers: number[] },
  yes: boolean,
): { chosen: Answer[]; declined: Answer[] } {
  const named = question.answers.filter((_, answer) => asked.includes(answer));
  if (yes) return { chosen: named, declined: [] };
  const others = question.answers.filter((_, answer) => !asked.includes(answer));
  return { chosen: question.kind === "pick-one" ? others : [], declined: named };
}
