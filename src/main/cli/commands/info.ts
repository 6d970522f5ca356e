import { Command } from "commander";
import { PROJECT } from "../options.ts";

export const infoCommand = new Command("info")
  .description("count what a project holds, and list its columns with their types")
  .argument("<project>", PROJECT)
  .option("--json", "print the counts as JSON")
  .action(async (path, options) => (await import("../info.ts")).run(path, options));
