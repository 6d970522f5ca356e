import type { Bundle } from "../../../walk/bundle.ts";
import { isFilter, ticksAny } from "../../../walk/fitting.ts";
import { rank } from "../../../walk/rank.ts";
import { advance, isOpen, openPlaces, type Position, type Reply, start, stepOf, walk } from "../../../walk/walk.ts";
import type { Fit } from "../../finder/fit.ts";
import { type OutlineStep, outlineOf, viaText } from "../../publish/outline.ts";
import { InputError } from "../../lib/inputError.ts";
import { range } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import { FIRST_SHOWN } from "../../../walk/look.ts";
import { type AnswerText, answerTexts } from "./answerTexts.ts";

export const MOST_ROWS = 100_000;

/** A row for each combination of answers or, where those are too many, for each branch of the flowchart. */
export type PathTable = { by: "answer" | "branch"; rows: (string | number)[][] };

type Path = { texts: AnswerText[]; position: Position };

export function pathTable(bundle: Bundle, fit: Fit, progress: Progress, most = MOST_ROWS): PathTable {
  const productsAt = (position: Position) => {
    const names = rank(bundle, position, FIRST_SHOWN).map((product) => bundle.products[product].name);
    return range(FIRST_SHOWN).map((place) => names[place] ?? "");
  };
  const products = range(FIRST_SHOWN).map((place) => `Product ${place + 1}`);
  const table = (paths: Iterable<Path>, count: number, headers: string[], cellsAt: (end: Position) => string[]) => {
    const rows = Array.from(paths, ({ texts, position }, row) => {
      progress("Listing the paths", row / count);
      return { texts, cells: cellsAt(position) };
    });
    const turns = range(rows.reduce((longest, { texts }) => Math.max(longest, texts.length), 0));
    return [
      ["Path", ...turns.flatMap((turn) => [`Question ${turn + 1}`, `Answer ${turn + 1}`]), ...headers],
      ...rows.map(({ texts, cells }, row) => [
        row + 1,
        ...turns.flatMap((turn) => [texts[turn]?.question ?? "", texts[turn]?.answer ?? ""]),
        ...cells,
      ]),
    ];
  };

  let count = 0;
  for (const _ of endings(bundle, start(bundle)).take(most + 1)) progress("Counting the paths", count++ / most);
  if (count <= most) {
    const paths = endings(bundle, start(bundle)).map((position) => ({
      position,
      texts: answerTexts(bundle, position),
    }));
    return { by: "answer", rows: table(paths, count, products, productsAt) };
  }

  const branches = branchesOf(outlineOf(bundle, fit), []);
  if (branches.length > most)
    throw new InputError(`This finder has more than ${most.toLocaleString("en")} paths. Prune it first.`);
  const paths = branches.values().map(({ texts, typical }) => ({ texts, position: walk(bundle, typical) }));
  const withTypical = (position: Position) => [
    ...productsAt(position),
    answerTexts(bundle, position)
      .map(({ answer }) => answer)
      .join(" › "),
  ];
  return {
    by: "branch",
    rows: table(paths, branches.length, [...products, "Products are for the answers"], withTypical),
  };
}

function* endings(bundle: Bundle, position: Position): Generator<Position, void> {
  if (position.pending.length === 0) yield position;
  else for (const reply of listedReplies(bundle, position)) yield* endings(bundle, advance(bundle, position, reply));
}

/** Each answer or box alone, no box at all, and "Not sure" where it has a branch of its own. */
function listedReplies(bundle: Bundle, position: Position): Reply[] {
  const [screen] = position.pending;
  const { next, unsure } = bundle.steps[stepOf(position)];
  const places = openPlaces(bundle, position);
  const declined = isFilter(bundle, screen) ? next.at(screen.answers.length) : unsure;
  const others: Reply[] = ticksAny(bundle, screen) ? [[]] : [];
  if (declined !== undefined && !places.some((place) => next[place] === declined)) others.push(null);
  return [...places.map((place) => [place]), ...others.filter((reply) => isOpen(bundle, position, reply))];
}

function branchesOf(
  { question, branches, typical }: OutlineStep,
  texts: AnswerText[],
): { texts: AnswerText[]; typical: Reply[] }[] {
  if (!question || branches.length === 0) return [{ texts, typical }];
  return branches.flatMap((branch) =>
    branchesOf(branch, [...texts, { question: question.text, answer: viaText(branch) }]),
  );
}
