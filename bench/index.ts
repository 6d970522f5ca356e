// Times every feature, and prints Markdown tables. docs/contributing/figures.md gives the options.
import { parseArgs } from "node:util";
import { createFigures } from "./figures.ts";
import { timeApi } from "./parts/api.ts";
import { timeCommands } from "./parts/commands.ts";
import { timeScreens } from "./parts/screens.ts";
import { timeWidget } from "./parts/widget.ts";
import { benchShop } from "./shop.ts";
import { asktree } from "./support/processes.ts";

const PARTS = {
  commands: { title: "Command line", run: timeCommands },
  widget: { title: "Widget", run: timeWidget },
  screens: { title: "Screens", run: timeScreens },
  api: { title: "HTTP API", run: timeApi },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parts: { type: "string", default: Object.keys(PARTS).join() },
    cpu: { type: "boolean", default: false },
    tenfold: { type: "boolean", default: false },
  },
});
const wanted = values.parts.split(",");
if (!wanted.every((part) => Object.hasOwn(PARTS, part)))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);

const shops = (positionals.length > 0 ? positionals : ["sample"]).map(benchShop);
const figures = createFigures(values.cpu ? "cpu" : "wall");
try {
  for (const shop of shops) {
    // The commands and the app share one home, or the app could not use what `train` has read.
    process.env.ASKTREE_HOME = shop.scratch;
    if (!wanted.includes("commands")) {
      asktree(...shop.importing);
      asktree("train", shop.project);
    }
    for (const [part, { title, run }] of Object.entries(PARTS)) {
      if (!wanted.includes(part)) continue;
      console.error(`${Math.round(process.uptime())} s: ${shop.name}, ${part}`);
      await run(shop, figures.sheet(title, shop.name));
    }
  }
} finally {
  console.log(
    figures.markdown(
      shops.map(({ name }) => name),
      values.tenfold,
    ),
  );
}
