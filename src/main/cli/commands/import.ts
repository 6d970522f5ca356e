import { Command, InvalidArgumentError } from "commander";
import { PROJECT } from "../options.ts";

export const importCommand = new Command("import")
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
  .action(async (path, options) => (await import("../import.ts")).run(path, options));

function once(file: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give one such file at a time.");
  return file;
}
