import { Command, InvalidArgumentError } from "commander";

export const PROJECT = "the .asktree file";

export function finderCommand(name: string, summary: string): Command {
  return new Command(name)
    .description(summary)
    .argument("<project>", PROJECT)
    .option("--finder <name>", "which of the project's finders (default: the first)");
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}${most < Infinity ? ` to ${most}` : " up"}.`);
  };
}
