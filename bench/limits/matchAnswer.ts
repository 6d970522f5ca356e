// Times a typed answer on a made-up catalog of 10,000 products, with the language model if it is on this computer.
import { join } from "node:path";
import { range } from "../../src/core/lib/numbers.ts";
import { quietly } from "../../src/core/lib/progress.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { fetchModel, readModel } from "../../src/main/model/modelFiles.ts";
import { matchAnswer } from "../../src/main/usecases/matchAnswer.ts";
import { saveTables, scratchFolder } from "../support/files.ts";
import { asktree } from "../support/processes.ts";
import { quantile, type Time, timed, timeText } from "../support/timing.ts";

const PRODUCTS = 10_000;
const TYPES = ["Face Cleanser", "Night Cream", "Face Serum", "Toner", "Sunscreen", "Eye Cream", "Face Mask"];
const COMMON = `the and with for skin your a of to is face dry oily sensitive hydrating gentle formula pores not
  wrinkles glow soothing redness vitamin acid fragrance free without daily light rich blemishes firm dull radiance
  moisture barrier night sun protection texture smooth spots vegan natural no`.split(/\s+/);
const SYLLABLES = "al bra cor dun esk fel gar hol is jen kal lor mer nor os pen quin ros sul tor ul ven".split(" ");
const ANSWERS = ["Dry skin", "Calms angry, red cheeks", "No perfume", "While I sleep", "Oily or shiny", "Looks tired"];

const random = seededRandom(1);
const rare = range(20_000).map(() => range(4).reduce((word) => word + pick(random, SYLLABLES), ""));
// As in real text, half the words are a few common ones, and the rest have a long tail.
const word = () => (random() < 0.5 ? pick(random, COMMON) : rare[Math.floor(rare.length ** random()) - 1]);
const sentence = () => `${range(15).map(word).join(" ")}.`;
const products = range(PRODUCTS).map((id) => ({
  product_id: String(id),
  name: `${word()} ${word()} ${pick(random, TYPES)}`,
  price: "20",
  description: range(10).map(sentence).join(" "),
}));

const folder = scratchFolder();
const path = join(folder, "shop.asktree");
asktree("import", path, ...saveTables(folder, { products }));

// With a cache of its own, so that every run embeds the words and none of them stays on this computer.
const from = readModel()?.folder;
process.env.ASKTREE_HOME = folder;
if (from) await fetchModel({ from }, quietly);
else console.log("The language model is not on this computer: run asktree model.");

for (const model of from ? [false, true] : [false]) {
  const match = (label: string) =>
    matchAnswer({ path, label, model, confirmed: ["1"], rejected: ["2"], top: 100 }, quietly);
  const first = await timed(() => match("Gentle"));
  const times: Time[] = [];
  for (const label of ANSWERS) times.push(await timed(() => match(label)));
  const at = (share: number) =>
    timeText({
      wall: quantile(
        times.map(({ wall }) => wall),
        share,
      ),
      cpu: quantile(
        times.map(({ cpu }) => cpu),
        share,
      ),
    });
  console.log(`${model ? "Embedding its words" : "Indexing the catalog"}: ${timeText(first)}`);
  console.log(`An answer ${model ? "with" : "without"} the model: ${at(0.5)} usually, and ${at(1)} at worst`);
}
console.log(`${Math.round(process.resourceUsage().maxRSS / 1024)} MB at peak`);
