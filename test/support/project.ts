import { join } from "node:path";
import { interviewer } from "../../src/core/publish/interview.ts";
import { readTable } from "../../src/main/sources/files/readTable.ts";
import { readProject } from "../../src/main/store/project.ts";
import { approveColumns } from "../../src/main/usecases/approval.ts";
import { exportContents } from "../../src/main/usecases/exportFinder.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { train } from "../../src/main/usecases/train.ts";
import { rank } from "../../src/walk/rank.ts";
import { bytesOf, scratchFolder } from "./files.ts";

export const quietly = () => {};

export const newPath = () => join(scratchFolder(), "shop.asktree");

export function importTables(path, tables, progress = quietly) {
  const files = Object.entries(tables).map(([name, content]) => ({ name: `${name}.csv`, bytes: bytesOf(content) }));
  return importFiles({ path, files }, progress);
}

export function projectOf(tables) {
  const path = newPath();
  importTables(path, tables);
  return path;
}

export function query(path, sql) {
  return readProject(path, (project) => project.prepare(sql).raw().all());
}

export async function trained(tables, settings = {}) {
  const path = projectOf(tables);
  await train({ path, ...settings }, quietly);
  return { path, ...openFinder({ path }) };
}

/** What one shopper is asked and shown, best first. */
export function visit({ bundle, fit }, cells) {
  const table = readTable({ name: "visitor.csv", bytes: bytesOf([{ shopper_id: "v", ...cells }]) }, quietly);
  const position = interviewer(bundle, fit.questions, table.columns)(0);
  return {
    asked: position.turns.map(({ screen }) => fit.questions[screen.question].column),
    products: rank(bundle, position, Infinity).map((index) => bundle.products[index].id),
  };
}

/** Lets every column that the project's first finder shows be public, and gives the path. */
export function approved(path) {
  approveColumns({ path, columns: exportContents({ path }).columns.map(({ id }) => id), approved: true });
  return path;
}
