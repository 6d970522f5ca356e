import type { Bundle } from "../../walk/bundle.ts";
import type { Sources } from "../finder/toBundle.ts";

export function withWords(bundle: Bundle, { fit, curation: { wording } }: Sources): Bundle {
  const questions = bundle.questions.map((question, index) => {
    const { id, answers } = fit.questions[index];
    return {
      ...question,
      text: wording[id]?.text ?? question.text,
      answers: question.answers.map((answer, place) => ({
        ...answer,
        label: answer.label && (wording[id]?.answers[answers[place].id] ?? answer.label),
      })),
    };
  });
  return { ...bundle, questions };
}
