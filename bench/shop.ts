import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { basename, join } from "node:path";
import Papa from "papaparse";
import { scratchFolder } from "./support/files.ts";
import { measureScript } from "./support/processes.ts";

const ROLES = ["products", "shoppers", "reviews", "orders"];

export type BenchShop = ReturnType<typeof benchShop>;

/** `name` is a folder of CSV files, or a shop that writeShop.ts makes up. */
export function benchShop(name: string) {
  const scratch = scratchFolder();
  const madeUp = !existsSync(name);
  if (madeUp) measureScript(join(import.meta.dirname, "writeShop.ts"), name, scratch);
  const pathOf = (role: string) => join(madeUp ? scratch : name, `${role}.csv`);
  if (!existsSync(pathOf("products"))) throw new Error(`There is no ${pathOf("products")}.`);
  const files = ROLES.filter((role) => existsSync(pathOf(role))).map((role) => ({ role, path: pathOf(role) }));
  const project = join(scratch, "shop.asktree");
  return {
    name: basename(name),
    scratch,
    project,
    files,
    importing: ["import", project, ...files.flatMap(({ role, path }) => [`--${role}`, path])],
    /** The first rows of the first of these tables that the shop has. */
    firstRows(count: number, ...roles: string[]) {
      // Only its head: on Linux, a measured process's peak memory starts from this one's.
      const [file, bytes] = [openSync(roles.map(pathOf).find(existsSync) ?? "", "r"), Buffer.alloc(4_000_000)];
      const head = bytes.toString("utf8", 0, readSync(file, bytes));
      closeSync(file);
      return Papa.parse<Record<string, string>>(head, { header: true, preview: count, skipEmptyLines: true }).data;
    },
  };
}
