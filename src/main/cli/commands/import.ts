import { Command, InvalidArgumentError, Option } from "commander";
import { PROJECT } from "../options.ts";

export const importCommand = new Command("import")
  .description("read a shop's files into a project: all of them, or none if one has a fault")
  .argument("<project>", `${PROJECT}; it is created if missing`)
  .argument("[files...]", "files of any kind, told apart by their headers")
  .option("--products <file>", "the whole catalog: an export, a feed, or product_id, name and any attributes", several)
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
  .option(
    "--match <name=product_id>",
    "the product that an unmatched name stands for, or none to skip it; remembered",
    pairs,
  )
  .option("--currency <code>", "the currency of the shop's prices, such as USD; remembered")
  .option("--dry-run", "report what is new, changed and gone, and save nothing")
  .option("--json", "print the report as JSON")
  .addHelpText(
    "after",
    `
Files may be CSV, TSV, xlsx, JSON Lines, a Google Merchant feed or a zip. A cell like a|b is a list.
Importing again adds to the shoppers, reviews, orders and visits, and replaces the catalog.`,
  )
  .action(async (path, files, options) => (await import("../import.ts")).run(path, files, options));

function several(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function pairs(value: string, earlier: [string, string][] = []): [string, string][] {
  const at = value.lastIndexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it with an equals sign.");
  return [...earlier, [value.slice(0, at).trim(), value.slice(at + 1).trim()]];
}
