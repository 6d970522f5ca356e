import { Command, InvalidArgumentError, Option } from "commander";
import { PROJECT, coversOption, finderCommand, wholeNumber } from "./options.ts";
import { DEFAULT_SETTINGS, METHODS, MOST_QUESTIONS, PAPER_LIMITS, PAYOFFS } from "../../core/finder/settings.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { TARGETS } from "../../core/publish/export/targets.ts";

const openCommand = new Command("open")
  .description("open the app")
  .argument("[project]", `${PROJECT}; without it, the welcome screen`)
  .option("--browser", "use the browser, even where the desktop window is available")
  .option("--no-open", "only serve the app and print its address")
  .action(async (path, options) => (await import("./open.ts")).runOpen(path, options));

const importCommand = new Command("import")
  .description("read a shop's files into a project: all of them, or none if one has a fault")
  .argument("<project>", `${PROJECT}; it is created if missing`)
  .argument(
    "[files...]",
    "files of any kind, told apart by their headers; or a Shopify or WooCommerce shop's https:// address",
  )
  .option("--products <file>", "the catalog: an export, a feed, or product_id, name and any attributes", several)
  .option("--shoppers <file>", "shopper_id and any attributes; the questions come from these", several)
  .option("--reviews <file>", "a review app's export, or shopper_id, product_id, rating, text and date", several)
  .option("--orders <file>", "a Shopify export, or order_id, product_id, shopper_id, quantity and date", several)
  .option(
    "--cases <file>",
    "a flat table, a case to a row: wishes, and the product chosen; needs no other file",
    several,
  )
  .option("--visits <file>", "a log of the finder's beacon, or a GA4 export", several)
  .option("--map <column=field>", "what a column means, such as Preis=price; remembered", pairs)
  .addOption(new Option("--dates <order>", "how to read 03/04/2026; remembered").choices(["day-first", "month-first"]))
  .option("--whole-catalog", "hide the products that the catalog lacks, even if they are much of the shop")
  .option("--tab <name>", "which tab of a workbook to read, if not the longest; remembered")
  .option(
    "--match <name=product_id>",
    "the product that an unmatched name stands for, or none to skip it; remembered",
    pairs,
  )
  .option(
    "--status <word=meaning>",
    "what an order's status means: paid, unpaid, cancelled or returned; remembered",
    pairs,
  )
  .addOption(
    new Option("--conflicts <choice>", "whether a file that disagrees with a stored order replaces it").choices([
      "replace",
      "keep",
    ]),
  )
  .option("--undo", "take back the last import, before any files are read")
  .option("--currency <code>", "the currency of the shop's prices, such as USD; remembered")
  .option("--dry-run", "report what is new, changed and gone, and save nothing")
  .option("--json", "print the report as JSON")
  .addHelpText(
    "after",
    `
Files may be CSV, TSV, xlsx, JSON Lines, Shopify's products.json, a Google Merchant feed or a zip. A cell like a|b is a list.
Importing again adds to the shoppers, reviews, orders and visits, and replaces the catalog.
A catalog that lacks over a fifth of what is on sale only updates its own products, unless it is --whole-catalog.`,
  )
  .action(async (path, files, options) => (await import("./import.ts")).runImport(path, files, options));

function several(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function pairs(value: string, earlier: [string, string][] = []): [string, string][] {
  const at = value.lastIndexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it with an equals sign.");
  return [...earlier, [value.slice(0, at).trim(), value.slice(at + 1).trim()]];
}

const infoCommand = new Command("info")
  .description("count what a project holds, and list its columns with their types")
  .argument("<project>", PROJECT)
  .option("--json", "print the counts as JSON")
  .action(async (path, options) => (await import("./info.ts")).runInfo(path, options));

const whole = ({ min, max }: { min: number; max: number }) => wholeNumber(min, max);

function cost(text: string): number {
  const { min, max } = PAPER_LIMITS.cost;
  if (Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
}

const trainCommand = finderCommand(
  "train",
  "learn which questions to ask and how to rank the products; your edits are kept",
)
  .addOption(new Option("--method <name>", "how products are ranked").choices(METHODS))
  .option(
    "--max-questions <n>",
    `the most learned questions that a shopper is asked (default: as last time, or ${DEFAULT_SETTINGS.maxQuestions})`,
    wholeNumber(0, MOST_QUESTIONS),
  )
  .addOption(coversOption)
  .option("--regrow", "look for better questions, even though you have approved a version")
  .optionsGroup("For --method paper (each stays as last time):")
  .addOption(new Option("--payoff <name>", "how a split's two sides are combined").choices(PAYOFFS))
  .option("--cost <c>", "the RankSVM's C", cost)
  .option("--pair-percent <n>", "the share of preference pairs to sample", whole(PAPER_LIMITS.pairPercent))
  .option("--most-pairs <n>", "the most pairs for one RankSVM", whole(PAPER_LIMITS.mostPairs))
  .option("--most-splits <n>", "the most questions tried at a step", whole(PAPER_LIMITS.mostSplits))
  .option("--least-shoppers <n>", "the fewest shoppers on a side of a split", whole(PAPER_LIMITS.leastShoppers))
  .option("--prune", "cut what does not help validation shoppers")
  .option("--no-prune", "keep the whole tree")
  .action(async (path, options) => (await import("./train.ts")).runTrain({ path, ...options }));

const showCommand = finderCommand("show", "print the flowchart as an indented outline")
  .option("--json", "print it as nested JSON")
  .action(async (path, options) => (await import("./show.ts")).runShow({ path, ...options }));

const evaluateCommand = finderCommand("evaluate", "say whether the finder beats the best-seller list")
  .option("--json", "print every figure, and every product that is never recommended, as JSON")
  .action(async (path, options) => (await import("./evaluate.ts")).runEvaluate({ path, ...options }));

const recommendCommand = finderCommand(
  "recommend",
  "walk the finder for each shopper in a file, and print a JSON line for each",
)
  .requiredOption(
    "--shoppers <file>",
    'CSV with shopper_id and the columns to answer from; an empty cell is "Not sure"',
  )
  .option("--top <n>", "how many products to list", wholeNumber(1, Infinity), 10)
  .option("--own-words", 'rank by every word of the "text" column, not just by its tags')
  .addHelpText("after", `\nA line looks like:\n  {"shopper_id":"7","asked":[["age"],["budget"]],"products":["12","3"]}`)
  .action(async (path, options) => (await import("./recommend.ts")).runRecommend({ path, ...options }));

const completeCommand = new Command("complete")
  .description("rank what could join each unfinished order in a file, and print a JSON line for each")
  .argument("<project>", PROJECT)
  .requiredOption("--bags <file>", "orders as for import: order_id, product_id and, if known, date")
  .option("--top <n>", "how many products to list", wholeNumber(1, Infinity), 10)
  .option("--finder <name>", "obey the rules that hold in the whole of this finder (default: no rules)")
  .addHelpText("after", `\nA line looks like:\n  {"order_id":"9","products":["12","3"]}`)
  .action(async (path, options) => (await import("./complete.ts")).runComplete({ path, ...options }));

const matchCommand = new Command("match")
  .description("rank the products that suit each answer, given in your own words, and print a JSON line for each")
  .argument("<project>", PROJECT)
  .argument("<answer...>", 'as a shopper would be offered it: "Keeps the rain out"', typedAnswers)
  .option("--top <n>", "how many products to list", wholeNumber(1, Infinity), 10)
  .option("--no-model", "do without the language model, even if it is there")
  .addHelpText("after", `\nA line looks like:\n  {"answer":"Dry skin","products":["12","3"]}`)
  .action(async (path, answers, options) => (await import("./match.ts")).runMatch({ path, answers, ...options }));

function typedAnswers(text: string, earlier?: string[]): string[] {
  if (text.trim() !== "" && text.length <= MAX_WORDING) return several(text, earlier);
  throw new InvalidArgumentError(`Give an answer of 1 to ${MAX_WORDING} characters.`);
}

const modelCommand = new Command("model")
  .description("fetch the small language model that suggests words for your own answers, unless it is here already")
  .argument("[dir]", "take it from this folder, which holds model_quantized.onnx and tokenizer.json")
  .action(async (from) => (await import("./model.ts")).runModel({ from }));

const exportCommand = finderCommand("export", "write the finder as static files for a website or a shop platform")
  .requiredOption("--out <folder>", "where the files go; it is created if missing")
  .addOption(new Option("--to <target>", "where the finder is going").choices(TARGETS).default("folder"))
  .option("--version-name <name>", "a named version of the finder (default: the finder as it is now)")
  .option("--shop-address <url>", "where relative product links lead (default: the address set in the app)")
  .option("--hosted-at <url>", "the address at which the files will be, for the snippet")
  .option("--approve", "the columns that it lists may be public, now and in later exports")
  .action(async (path, { versionName, ...options }) =>
    (await import("./export.ts")).runExport({ path, version: versionName, ...options }),
  );

const resultsCommand = finderCommand(
  "results",
  "say what the finder earned, where shoppers left it, and how A/B tests went",
)
  .option("--json", "print every figure and every step as JSON")
  .action(async (path, options) => (await import("./results.ts")).runResults({ path, ...options }));

/** Each loads its work when it runs, so that none waits for the others'. */
export const COMMANDS = [
  openCommand,
  importCommand,
  infoCommand,
  trainCommand,
  showCommand,
  evaluateCommand,
  recommendCommand,
  completeCommand,
  matchCommand,
  modelCommand,
  exportCommand,
  resultsCommand,
];
