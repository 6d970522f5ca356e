import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const quietly = () => {};
export const projectIn = (folder) => ({ path: join(folder, "shop.asktree") });

/** Each loads only its own code, and then gives the work to do in a folder. */
export const TASKS = {
  async import() {
    const { importFiles } = await import("../../src/main/usecases/importFiles.ts");
    return (folder) => {
      const names = readdirSync(folder).filter((name) => name.endsWith(".csv"));
      const files = names.map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
      importFiles({ ...projectIn(folder), files }, quietly);
    };
  },
  async train() {
    const { train } = await import("../../src/main/usecases/train.ts");
    return (folder) => train({ ...projectIn(folder), maxQuestions: 1 }, quietly);
  },
  async reword() {
    const { reword } = await import("../../src/main/usecases/wording.ts");
    const spot = { part: "text", question: "shopper:season" };
    return (folder) => reword(projectIn(folder), { spot, text: "When do you camp?" });
  },
  async reshape() {
    const { reshapeFinder } = await import("../../src/main/usecases/flowchart.ts");
    const { openFinder } = await import("../../src/main/usecases/finder.ts");
    const question = { text: "Is it a gift?", kind: "pick-one", answers: ["Yes", "No"] };
    return (folder) => {
      const step = openFinder(projectIn(folder)).fit.steps[0].id;
      return reshapeFinder({ ...projectIn(folder), edit: { kind: "insert", step, question } }, quietly);
    };
  },
  async undo() {
    const { undoOrRedo } = await import("../../src/main/usecases/history.ts");
    return (folder) => undoOrRedo(projectIn(folder), "undo");
  },
  async open() {
    const { checkProject } = await import("../../src/main/store/project.ts");
    return (folder) => checkProject(projectIn(folder).path);
  },
  async export() {
    const { exportFinder } = await import("../../src/main/usecases/exportFinder.ts");
    return (folder) => exportFinder({ ...projectIn(folder), approve: true }, join(folder, "site"));
  },
};
