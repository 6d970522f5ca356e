// Times a raw catalog's way to a draft, through the command line: npm run build && npx node bench/limits/draft.ts
import { join } from "node:path";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { kindsOf } from "../../src/core/questions/library/kinds.ts";
import { readLibrary } from "../../src/main/store/library.ts";
import { saveTables, scratchFolder } from "../support/files.ts";
import { asktree } from "../support/processes.ts";
import { timeText } from "../support/timing.ts";

const KINDS = ["camping", "clothes", "shoes", "bags", "running"];
const SENTENCES = 14;
const SIZES = ["S", "M", "L", "XL"];
const GRAMMAR = "the and with for your this is of to it".split(" ");

/** A made-up outdoor shop's Shopify export, with descriptions of about 200 words. */
function catalogOf(count: number): Record<string, string>[] {
  const random = seededRandom(count);
  const kinds = kindsOf(readLibrary(), "en").filter(({ id }) => KINDS.includes(id));
  const plain = (phrases: string[] = []) => pick(random, phrases).replaceAll("*", "");
  const word = () => (random() < 0.4 ? pick(random, GRAMMAR) : `w${Math.floor(4000 * random() ** 3).toString(36)}x`);
  return range(count).flatMap((index) => {
    const { types, questions, about } = pick(random, kinds);
    const type = plain(pick(random, types).phrases?.slice(0, 3));
    const answers = questions.flatMap(({ question }) => question.answers);
    const sentence = () =>
      `${range(13).map(word).join(" ")} ${random() < 0.4 ? plain(pick(random, answers).phrases) : ""}.`;
    const product = {
      Title: `Model ${index} ${type}`,
      "Body (HTML)": `<p>${plain(about)}. ${range(SENTENCES).map(sentence).join(" ")}</p>`,
      Type: type,
      Tags: range(4).map(word).join(", "),
      "Option1 Name": "Size",
    };
    const price = String(20 + Math.floor(400 * random() ** 2));
    return SIZES.map((size, place) => ({
      Handle: `model-${index}`,
      ...(place === 0 ? product : {}),
      "Option1 Value": size,
      "Variant Price": price,
    }));
  });
}

for (const count of [1000, 10_000]) {
  const folder = process.argv[2] ?? scratchFolder();
  const project = join(folder, `shop-${count}.asktree`);
  const runs = {
    import: asktree("import", project, ...saveTables(folder, { products: catalogOf(count) })),
    train: asktree("train", project),
    show: asktree("show", project),
  };
  for (const [command, run] of Object.entries(runs))
    console.log(`${count} products, ${command}: ${timeText(run)}, ${Math.round(run.megabytes)} MB at peak`);
}
