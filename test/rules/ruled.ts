import { openFinder } from "../../src/main/usecases/finder.ts";
import { saveRule } from "../../src/main/usecases/rules.ts";

export function ruled(path, ...rules) {
  for (const rule of rules) saveRule({ path }, rule);
  return openFinder({ path });
}

/** The first answer whose label starts so. */
export function placeOf({ fit }, start) {
  const places = fit.questions.flatMap(({ id, answers }) =>
    answers.flatMap((answer) =>
      answer.label.toLowerCase().startsWith(start) ? { question: id, answer: answer.id } : [],
    ),
  );
  return places[0];
}
