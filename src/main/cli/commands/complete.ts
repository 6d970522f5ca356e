import { Command } from "commander";
import { PROJECT, wholeNumber } from "../options.ts";

export const completeCommand = new Command("complete")
  .description("rank what could join each unfinished order in a file, and print a JSON line for each")
  .argument("<project>", PROJECT)
  .requiredOption("--bags <file>", "orders as for import: order_id, product_id and, if known, date")
  .option("--top <n>", "how many products to list", wholeNumber(1, Infinity), 10)
  .option("--finder <name>", "obey the rules that hold in the whole of this finder (default: no rules)")
  .addHelpText("after", `\nA line looks like:\n  {"order_id":"9","products":["12","3"]}`)
  .action(async (path, options) => (await import("../complete.ts")).run({ path, ...options }));
