import { Command } from "commander";
import { description, version } from "../../../package.json";
import { errorMessage } from "../lib/errorMessage.ts";
import { notices } from "../lib/notices.ts";
import { completeCommand } from "./commands/complete.ts";
import { evaluateCommand } from "./commands/evaluate.ts";
import { exportCommand } from "./commands/export.ts";
import { importCommand } from "./commands/import.ts";
import { infoCommand } from "./commands/info.ts";
import { openCommand } from "./commands/open.ts";
import { recommendCommand } from "./commands/recommend.ts";
import { resultsCommand } from "./commands/results.ts";
import { showCommand } from "./commands/show.ts";
import { trainCommand } from "./commands/train.ts";
import { tell } from "./terminal.ts";

const program = new Command("asktree")
  .description(description)
  .version(version)
  .addHelpText(
    "after",
    `
From files to a finder:
  asktree import shop.asktree --products products.csv --shoppers shoppers.csv --orders orders.csv
  asktree train shop.asktree
  asktree show shop.asktree
  asktree export shop.asktree --out finder

Data goes to standard output; progress and warnings go to standard error.`,
  );

// Each command loads its work when it runs, so that none waits for the others'.
program.addCommand(openCommand);
program.addCommand(importCommand);
program.addCommand(infoCommand);
program.addCommand(trainCommand);
program.addCommand(showCommand);
program.addCommand(evaluateCommand);
program.addCommand(recommendCommand);
program.addCommand(completeCommand);
program.addCommand(exportCommand);
program.addCommand(resultsCommand);

notices.on("notice", ({ text }) => tell(text));

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
program.parseAsync().catch(fail);

function fail(error: unknown): void {
  tell(`asktree: ${errorMessage(error)}`);
  process.exitCode = 1;
}
