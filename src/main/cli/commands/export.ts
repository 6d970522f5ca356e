import { Option } from "commander";
import { TARGETS } from "../../../core/publish/export/targets.ts";
import { finderCommand } from "../options.ts";

export const exportCommand = finderCommand(
  "export",
  "write the finder as static files for a website or a shop platform",
)
  .requiredOption("--out <folder>", "where the files go; it is created if missing")
  .addOption(new Option("--to <target>", "where the finder is going").choices(TARGETS).default("folder"))
  .option("--version-name <name>", "a named version of the finder (default: the finder as it is now)")
  .option("--shop-address <url>", "where relative product links lead (default: the address set in the app)")
  .option("--hosted-at <url>", "the address at which the files will be, for the snippet")
  .action(async (path, { versionName, ...options }) =>
    (await import("../export.ts")).run({ path, version: versionName, ...options }),
  );
