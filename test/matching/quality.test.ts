import { expect, onTestFinished, test, vi } from "vitest";
import { mean, range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { fetchModel, readModel } from "../../src/main/model/modelFiles.ts";
import { matchAnswer } from "../../src/main/usecases/matchAnswer.ts";
import { scratchFolder } from "../support/files.ts";
import { projectOf, quietly } from "../support/project.ts";

/** What a made-up bag shop might write of a bag that suits each answer. Few of its sentences use the answer's words. */
const SAYINGS = {
  "Keeps the rain out": [
    "Taped seams and a roll top shrug off a downpour",
    "We hosed the coated shell for an hour and the taped seams held",
    "Rain beads on the coated shell",
    "A storm flap guards the roll top on wet days",
  ],
  "Carrying my computer": [
    "A padded sleeve swallows a 16 inch laptop",
    "Chargers and cables get a pocket beside the padded sleeve",
    "Your computer rides in felt, clear of the chargers",
    "Room for a tablet, a keyboard and their cables",
  ],
  "Taking on a plane": [
    "Slides into the overhead locker of most airlines",
    "Passport and boarding pass stay to hand at the airport",
    "From plane to overhead locker to taxi",
    "Cabin sized, so flights cost no more and airlines ask nothing",
  ],
  "Long walks in the hills": [
    "The hip belt takes the load on steep trails",
    "Loops hold trekking poles on the way to the summit",
    "At home on the hills, with a hip belt and loops for poles",
    "Hikers asked for a map pocket, for trails above the trees",
  ],
  "Stops pickpockets": [
    "Lockable zips and slash-proof mesh frustrate thieves",
    "A hidden pouch hides your wallet behind lockable zips",
    "Pickpockets meet steel mesh and a hidden pouch",
    "Built against theft, with a steel strap",
  ],
  "Out with the baby": [
    "Holds nappies, wipes and a changing mat",
    "Clips to the pram, with two bottles kept warm",
    "Baby's bottles stand upright beside the wipes",
    "A changing mat unfolds for newborn or toddler, and it hangs from a pram",
  ],
};
/** Said of any bag. */
const CHATTER = [
  "Sewn in a small workshop by the river",
  "The colour deepens with age",
  "A long strap is included",
  "Brass buckles keep their shine",
  "It stands up by itself when you take things out",
  "Not for heavy rain",
  "There is no laptop sleeve",
  "Spot clean with a damp cloth",
  "The pattern was drawn on a plane tree's bark",
  "Carrying handles are wrapped in cork",
  "One pocket inside and one outside",
];

function bagShop(seed) {
  const random = seededRandom(seed);
  return range(240).map((id) => {
    const suits = Object.keys(SAYINGS).filter(() => random() < 0.18);
    // Shops leave things unsaid.
    const said = suits.flatMap((answer) =>
      range(2).flatMap(() => (random() < 0.7 ? pick(random, SAYINGS[answer]) : [])),
    );
    const sentences = [...said, ...range(3).map(() => pick(random, CHATTER)), "Orders go by plane, rain or shine"];
    const name = `${pick(random, ["Alder", "Birch", "Hazel", "Rowan"])} ${pick(random, ["Backpack", "Tote", "Duffel"])}`;
    return { suits, row: { product_id: `bag-${id}`, name, price: "60", description: `${sentences.join(". ")}.` } };
  });
}

/** With `judged`, the merchandiser first says yes or no to that many of the best, and the rest are scored. */
async function meanAveragePrecision(model, judged = 0, heeded = true) {
  const bags = bagShop(1);
  const path = projectOf({ products: bags.map(({ row }) => row) });
  const precisions = [];
  for (const label of Object.keys(SAYINGS)) {
    const right = new Set(bags.filter(({ suits }) => suits.includes(label)).map(({ row }) => row.product_id));
    const ranked = async (more) =>
      (await matchAnswer({ path, label, model, top: bags.length, ...more }, quietly)).products.map(({ id }) => id);
    const seen = new Set((await ranked()).slice(0, judged));
    const ids = await ranked(
      heeded && { confirmed: [...seen.intersection(right)], rejected: [...seen.difference(right)] },
    );
    const places = ids.filter((id) => !seen.has(id)).flatMap((id, place) => (right.has(id) ? place + 1 : []));
    precisions.push(places.reduce((sum, place, hits) => sum + (hits + 1) / place, 0) / right.difference(seen).size);
  }
  return mean(precisions);
}

// Chance is 0.18.
test("typed answers find the products of a made-up shop without the model", async () => {
  expect(await meanAveragePrecision(false)).toBeGreaterThan(0.62);
});

test("judging the first twenty products improves the order of the rest", async () => {
  const [heeded, unheeded] = [await meanAveragePrecision(false, 20), await meanAveragePrecision(false, 20, false)];
  expect(heeded).toBeGreaterThan(unheeded + 0.03);
});

test("the model finds more, and suggests the shop's own words", async ({ skip }) => {
  const from = readModel()?.folder;
  skip(!from, "The language model is not on this computer: run `node bin/asktree.js model`.");
  vi.stubEnv("ASKTREE_HOME", scratchFolder());
  onTestFinished(() => vi.unstubAllEnvs());
  await fetchModel({ from }, quietly);
  expect(await meanAveragePrecision(true)).toBeGreaterThan(0.8);

  const path = projectOf({ products: bagShop(2).map(({ row }) => row) });
  const found = await matchAnswer({ path, label: "Stops robbers", top: 1 }, quietly);
  expect(found.suggested).toEqual(expect.arrayContaining(["thieves", "theft"]));
  expect(found.products[0].strength).toBe(1);
});
