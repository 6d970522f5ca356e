import { matchAnswer } from "../usecases/matchAnswer.ts";
import { printJsonLine, tell, withProgress } from "./terminal.ts";

type Options = { path: string; answers: string[]; top: number; model: boolean };

export async function runMatch({ answers, ...request }: Options): Promise<void> {
  for (const [at, label] of answers.entries()) {
    const { products, usedModel } = await withProgress((progress) => matchAnswer({ ...request, label }, progress));
    if (at === 0 && request.model && !usedModel)
      tell("Matching without the language model, which finds more. Run asktree model to fetch it.");
    await printJsonLine({ answer: label, products: products.map(({ id }) => id) });
  }
}
