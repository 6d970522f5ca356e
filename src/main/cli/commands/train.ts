import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_SETTINGS, METHODS, MOST_QUESTIONS, PAPER_LIMITS, PAYOFFS } from "../../../core/finder/settings.ts";
import { coversOption, finderCommand, wholeNumber } from "../options.ts";

const whole = ({ min, max }: { min: number; max: number }) => wholeNumber(min, max);

function cost(text: string): number {
  const { min, max } = PAPER_LIMITS.cost;
  if (Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
}

export const trainCommand = finderCommand(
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
  .action(async (path, options) => (await import("../train.ts")).run({ path, ...options }));
