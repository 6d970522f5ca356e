import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where the model and the vectors of its words are kept, across projects. */
export function cacheFolder(): string {
  const home = process.env.ASKTREE_HOME;
  return home ? resolve(home, "cache") : envPaths("Asktree", { suffix: "" }).cache;
}
