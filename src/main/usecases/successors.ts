import { goesInCircle, likelySuccessions, type Succession } from "../../core/shop/successors.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { choicesByProduct } from "../store/catalogDecisions.ts";
import { readProducts } from "../store/products.ts";
import { changeProject, readProject } from "../store/project.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";

/** The new models that she has confirmed, those that look likely, and every product to choose others from. */
export function listSuccessions(path: string) {
  return readProject(path, (project) => {
    const products = readProducts(project);
    const counts = choicesByProduct(project);
    const choices = Int32Array.from(products, ({ row }) => counts.get(row) ?? 0);
    const decided = readDecision(project, "successions");
    return {
      products: products.map(({ id, name }, place) => ({ id, name, choices: choices[place] })),
      successions: [...likelySuccessions(products, choices, decided), ...decided.filter(({ confirmed }) => confirmed)],
    };
  });
}

export function decideSuccession(path: string, decision: Succession): void {
  changeProject(path, (project) => {
    const { old, successor, confirmed } = decision;
    const others = readDecision(project, "successions").filter(
      (each) => each.old !== old || (each.successor !== successor && !(confirmed && each.confirmed)),
    );
    if (confirmed && goesInCircle(decision, others))
      throw new InputError("That would make a product its own successor.");
    saveDecision(project, "successions", [...others, decision]);
    noteDataChanged(project);
  });
}
