import { Command } from "commander";
import { PROJECT } from "../options.ts";

export const openCommand = new Command("open")
  .description("open the app")
  .argument("[project]", `${PROJECT}; without it, the welcome screen`)
  .option("--browser", "use the browser, even where the desktop window is available")
  .option("--no-open", "only serve the app and print its address")
  .action(async (path, options) => (await import("../open.ts")).run(path, options));
