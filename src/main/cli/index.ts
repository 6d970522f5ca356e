import { Command } from "commander";
import { description, version } from "../../../package.json";
import { errorMessage } from "../lib/errorMessage.ts";
import { notices } from "../lib/notices.ts";
import { COMMANDS } from "./commands.ts";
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

for (const command of COMMANDS) program.addCommand(command);

notices.on("notice", ({ text }) => tell(text));

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
program.parseAsync().catch(fail);

function fail(error: unknown): void {
  tell(`asktree: ${errorMessage(error)}`);
  process.exitCode = 1;
}
