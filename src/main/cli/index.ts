import { Command, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../../package.json";
import { DEFAULT_SETTINGS, METHODS, MOST_QUESTIONS } from "../../core/finder/settings.ts";
import { explain } from "../explain.ts";
import { tell } from "./terminal.ts";

const PROJECT = "the .asktree file";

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

// Each command's code is loaded when it runs, so that none waits for the others'.
program
  .command("open")
  .description("open the app")
  .argument("[project]", `${PROJECT}; without it, the welcome screen`)
  .option("--browser", "use the browser, even where the desktop window is available")
  .option("--no-open", "only serve the app and print its address")
  .action(async (path, options) => (await import("./open.ts")).run(path, options));

program
  .command("import")
  .description("read CSV files into a project: all of them, or none if one has a fault")
  .argument("<project>", `${PROJECT}; it is created if missing`)
  .option("--products <file>", "the whole catalog: product_id, name and any attributes", once)
  .option("--shoppers <file>", "shopper_id and any attributes; the questions come from these", once)
  .option("--reviews <file>", "shopper_id, product_id, and optionally rating, text and date", once)
  .option("--orders <file>", "order_id, product_id, and optionally shopper_id, quantity and date", once)
  .addHelpText(
    "after",
    `
A cell like a|b is a list. Products may have price, image, url, stock and status columns.
Importing again adds to the shoppers, reviews and orders, and replaces the catalog.`,
  )
  .action(async (path, options) => (await import("./import.ts")).run(path, options));

program
  .command("info")
  .description("count what a project holds, and list its columns with their types")
  .argument("<project>", PROJECT)
  .option("--json", "print the counts as JSON")
  .action(async (path, options) => (await import("./info.ts")).run(path, options));

finderCommand("train", "learn which questions to ask and how to rank the products; your wording is kept")
  .addOption(new Option("--method <name>", "how products are ranked").choices(METHODS))
  .option(
    "--max-questions <n>",
    `the most that a shopper is asked (default: as last time, or ${DEFAULT_SETTINGS.maxQuestions})`,
    wholeNumber(0, MOST_QUESTIONS),
  )
  .action(async (path, options) => (await import("./train.ts")).run({ path, ...options }));

finderCommand("show", "print the flowchart as an indented outline")
  .option("--json", "print it as nested JSON")
  .action(async (path, options) => (await import("./show.ts")).run({ path, ...options }));

finderCommand("recommend", "walk the finder for each shopper in a file, and print a JSON line for each")
  .requiredOption(
    "--shoppers <file>",
    'CSV with shopper_id and the columns to answer from; an empty cell is "Not sure"',
  )
  .option("--top <n>", "how many products to list", wholeNumber(1, Infinity), 10)
  .addHelpText("after", `\nA line looks like:\n  {"shopper_id":"7","asked":[["age"],["budget"]],"products":["12","3"]}`)
  .action(async (path, options) => (await import("./recommend.ts")).run({ path, ...options }));

finderCommand("export", "write the finder as static files for any website")
  .requiredOption("--out <folder>", "where index.html, asktree.js and finder.js go; it is created if missing")
  .action(async (path, options) => (await import("./export.ts")).run({ path, ...options }));

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
program.parseAsync().catch(fail);

function fail(error: unknown): void {
  tell(`asktree: ${explain(error)}`);
  process.exitCode = 1;
}

function finderCommand(name: string, summary: string): Command {
  return program
    .command(name)
    .description(summary)
    .argument("<project>", PROJECT)
    .option("--finder <name>", "which of the project's finders (default: the first)");
}

function once(file: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give one such file at a time.");
  return file;
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}${most < Infinity ? ` to ${most}` : " up"}.`);
  };
}
