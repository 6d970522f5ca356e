import { Command, InvalidArgumentError, Option } from "commander";
import type { Scope } from "../../core/shop/scope.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";

export const PROJECT = "the .asktree file";

export function finderCommand(name: string, summary: string): Command {
  return new Command(name)
    .description(summary)
    .argument("<project>", PROJECT)
    .option("--finder <name>", "which of the project's finders (default: the first)", finderName);
}

function finderName(text: string): string {
  if (text.trim() !== "" && text.length <= MAX_WORDING) return text.trim();
  throw new InvalidArgumentError(`Give a name of 1 to ${MAX_WORDING} characters.`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}${most < Infinity ? ` to ${most}` : " up"}.`);
  };
}

export const coversOption = new Option(
  "--covers <part>",
  'the part of the catalog for this finder, as "type=Boards|Boots" or "all" (default: as last time, or all)',
).argParser((text): Scope | "all" => {
  const [, attribute, values] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (attribute) return { attribute, values: values.split("|") };
  if (text === "all") return text;
  throw new InvalidArgumentError('Write it as "attribute=value", with | between values, or as "all".');
});
