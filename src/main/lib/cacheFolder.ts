import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where what can be fetched or worked out again is kept, across projects. */
export function cacheFolder(): string {
  const home = process.env.ASKTREE_HOME;
  return home ? resolve(home, "cache") : envPaths("Asktree", { suffix: "" }).cache;
}
