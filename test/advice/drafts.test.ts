import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { mean, range } from "../../src/core/lib/numbers.ts";
import { interviewer } from "../../src/core/publish/interview.ts";
import { isYes, matcher } from "../../src/core/questions/matching/matches.ts";
import { columnOf } from "../../src/core/shop/column.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { train } from "../../src/main/usecases/train.ts";
import { rank } from "../../src/walk/rank.ts";
import { reasonsFor } from "../../src/walk/reasons.ts";
import { relaxations } from "../../src/walk/relax.ts";
import { labelsOn } from "../../src/walk/bundle.ts";
import { advance, openPlaces, start } from "../../src/walk/walk.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { importTables, projectOf, quietly, trained, visit } from "../support/project.ts";
import { shelf } from "../support/shelf.ts";
import { hairShop, iceCreamShop } from "./shops.ts";

const DIET = "library:food-sweets:diet";
const adviceOf = ({ fit }) => fit.questions.filter(({ source }) => source === "library");
const stepAsking = ({ fit }, id) =>
  fit.steps.find(({ screen }) => screen && fit.questions[screen.question].id === id).id;

test("a catalog alone gives must-haves, then advice, then the budget", async () => {
  const { path, fit } = await trained({ products: iceCreamShop().products });
  expect(fit.questions.map(({ id }) => id).slice(0, 2)).toEqual([DIET, "library:food-sweets:flavours"]);
  expect(fit.questions.at(-1).filter.role).toBe("price");
  expect(Math.max(...fit.questions.map(({ answers }) => answers.length))).toBeLessThanOrEqual(8);
  expect(asktree("show", path, "--json").json()[0].question.source).toBe("library");
});

test("no path shows a product that fails a must-have, and every tick has a proof", async () => {
  const replies = fc.array(fc.option(fc.uniqueArray(fc.nat(7), { maxLength: 3 })), { minLength: 6, maxLength: 6 });
  let [ticks, narrowed] = [0, 0];
  for (const seed of [1, 2, 3]) {
    const { truth, ...tables } = iceCreamShop(seed);
    const { bundle, fit, storefront } = await trained(tables);
    const matchers = fit.questions.map((question) => question.advice && matcher(storefront, [question]));
    await fc.assert(
      fc.property(replies, (given) => {
        let position = start(bundle);
        for (const reply of given) {
          const screen = position.pending[0];
          if (!screen) break;
          const places = reply?.filter((place) => place < screen.answers.length);
          position = advance(
            bundle,
            position,
            places?.length ? (fit.questions[screen.question].kind === "tick-any" ? places : [places[0]]) : null,
          );
          const needs = position.turns.flatMap((turn) =>
            fit.questions[turn.screen.question].id === DIET
              ? (turn.reply ?? []).map(
                  (place) => fit.questions[turn.screen.question].answers[turn.screen.answers[place]].id,
                )
              : [],
          );
          const nearby = relaxations(bundle, position).map((way) => way.position);
          for (const product of [position, ...nearby].flatMap((each) => rank(bundle, each, Infinity))) {
            const { vegan, nutFree } = truth[bundle.products[product].id];
            expect([needs.includes("vegan") && !vegan, needs.includes("nut-free") && !nutFree]).toEqual([false, false]);
            narrowed += needs.length;
          }
        }
        for (const product of rank(bundle, position, 4)) {
          const ticked = reasonsFor(bundle, position, product).filter(({ basis }) => basis === "fits");
          for (const { turn, place } of ticked.filter(
            (reason) => matchers[position.turns[reason.turn].screen.question],
          )) {
            const { question, answers } = position.turns[turn].screen;
            const { strength, proof } = matchers[question](product)[0][answers[place]];
            expect([isYes(strength), proof.text.includes(proof.words[0])]).toEqual([true, true]);
            ticks++;
          }
        }
      }),
    );
  }
  expect(Math.min(ticks, narrowed)).toBeGreaterThan(100);
});

test("`recommend` reads advice and must-haves from a text, whatever reviewers claim", async () => {
  const { truth, ...tables } = iceCreamShop();
  const { path } = await trained(tables);
  const texts = ["Vanilla, and it must be vegan", "I'm not vegan. Lemon please", "Vegan and gluten-free"];
  const { visitors } = writeTables(scratchFolder(), {
    visitors: texts.map((text, shopper_id) => ({ shopper_id, text })),
  });
  const [vegan, lemon, both] = asktree("recommend", path, "--shoppers", visitors, "--top", "99").json();
  expect(vegan.products.toSorted()).toEqual(
    Object.keys(truth)
      .filter((id) => truth[id].vegan)
      .toSorted(),
  );
  expect(truth[vegan.products[0]].flavour).toBe("Vanilla");
  expect(vegan.asked[0]).toContain("Vegan");
  expect([truth[lemon.products[0]].flavour, lemon.products.length]).toEqual(["Lemon", tables.products.length]);
  expect(both.products).toEqual([]);
});

test("new and changed products are matched without learning again, and corrections outlive a refresh", async () => {
  const { products } = iceCreamShop();
  const { path } = await trained({ products });
  const vegans = () => visit(openFinder({ path }), { text: "vegan" }).products;
  expect(vegans()).toEqual(expect.arrayContaining(["ice1", "ice2", "ice10"]));
  curate({ path }, "Correct", () => ({
    corrections: [{ question: DIET, answer: "vegan", confirmed: ["ice7"], rejected: ["ice2"] }],
  }));
  const changed = [
    ...products.map((product) =>
      product.product_id === "ice1" ? { ...product, description: "Vegan no longer: it has honey." } : product,
    ),
    { product_id: "new", name: "Mango Sorbet", price: "$6", description: "A vegan treat." },
  ];
  importTables(path, { products: changed });
  for (const _ of range(2)) {
    expect(["ice1", "ice2", "ice7", "ice10", "new"].filter((id) => vegans().includes(id))).toEqual([
      "ice7",
      "ice10",
      "new",
    ]);
    await train({ path }, quietly);
  }
});

test("edited phrases take effect at once, and outlive learning again", async () => {
  const finder = await trained({ products: iceCreamShop().products });
  const { path } = finder;
  const phrases = { phrases: ["vegan", "summer favourite"], against: ["cashew"], ignore: [], suggested: [] };
  await reshapeFinder(
    { path, edit: { kind: "phrases", step: stepAsking(finder, DIET), answer: "vegan", phrases } },
    quietly,
  );
  for (const _ of range(2)) {
    const { products } = visit(openFinder({ path }), { text: "vegan" });
    expect([products.includes("ice7"), products.includes("ice2")]).toEqual([true, false]);
    await train({ path }, quietly);
  }
});

test("the answers of the merchandiser's own question are matched too", async () => {
  const { path, fit } = await trained({ products: iceCreamShop().products });
  const question = { text: "Which base?", kind: "pick-one", answers: ["Cashew", "Jersey milk"] };
  await reshapeFinder({ path, edit: { kind: "insert", step: fit.steps[0].id, question } }, quietly);
  expect(visit(openFinder({ path }), { text: "cashew" }).products.slice(0, 4).toSorted()).toEqual([
    "ice11",
    "ice2",
    "ice20",
    "ice29",
  ]);
  expect(asktree("show", path, "--json").json()[0].question.source).toBe("yours");
});

test("a need that reviewers list beside a question's answers joins it, and one that fits nowhere does not", async () => {
  const { products, reviews } = iceCreamShop(1, 18);
  const special = products.slice(0, 3).map(({ product_id }) => product_id);
  for (const product of products.slice(0, 3)) product.description += " With a ribbon of carrot.";
  reviews.forEach((review, index) => {
    const text = special.includes(review.product_id)
      ? `I wanted the carrot and ${index % 2 ? "vanilla" : "lemon"}.`
      : "";
    review.text = text || (review.product_id === "ice9" ? "I needed a spoon for it." : "It is good and I love it.");
  });
  const finder = await trained({ products, reviews });
  const labels = adviceOf(finder).map(({ id, answers }) => [id, answers.map(({ label }) => label)]);
  expect(Object.fromEntries(labels)["library:food-sweets:flavours"]).toContain("Carrot");
  expect(JSON.stringify(finder.bundle.questions.map(({ answers }) => answers.map(({ label }) => label)))).not.toContain(
    "Spoon",
  );
});

test("a shop's own file adds to the library, and a faulty one is named", () => {
  const home = scratchFolder();
  vi.stubEnv("ASKTREE_HOME", home);
  mkdirSync(join(home, "library"));
  const entry = (label) => `{ en: { label: ${label}, for: ${label} } }`;
  const file = `{ about: { en: hive }, types: { hives: ${entry("hive")} }, questions: { site: { kind: pick-one,
    text: { en: "Where will it stand?" }, answers: { roof: ${entry("Rooftop")}, orchard: ${entry("Orchard")} } } } }`;
  writeFileSync(join(home, "library", "bees.yaml"), file);
  const path = projectOf({
    products: range(8).map((id) => ({
      product_id: `b${id}`,
      name: `Hive ${id}`,
      description: `Hive ${id} suits the ${id % 2 ? "rooftop" : "orchard"}.`,
    })),
  });
  asktree("train", path);
  expect(asktree("show", path).stdout).toContain("Where will it stand? Rooftop / Orchard");
  writeFileSync(join(home, "library", "bees.yaml"), file.replace("pick-one", "pick-two"));
  expect(asktree("train", path).stderr).toMatch(/bees\.yaml cannot be read[^]*questions\.site\.kind/);
  vi.unstubAllEnvs();
});

test("advice beats the best-seller list without reviews, and does better still with them", async () => {
  const ratios = [];
  for (const written of [0, 2000]) {
    const { visitors, ...tables } = hairShop(4, written);
    const { bundle, fit } = await trained(tables);
    const interview = interviewer(bundle, fit.questions, [
      columnOf(
        "text",
        visitors.map(({ text }) => text),
      ),
    ]);
    const mrr = (positionOf) =>
      mean(
        visitors.map(
          ({ product_id }, row) =>
            1 /
            (1 +
              rank(bundle, positionOf(row), Infinity).findIndex(
                (product) => bundle.products[product].id === product_id,
              )),
        ),
      );
    ratios.push(mrr(interview) / mrr(() => start(bundle)));
  }
  expect(ratios[0]).toBeGreaterThan(1.6);
  expect(ratios[1]).toBeGreaterThan(ratios[0]);
});

test("advice offers only what a product that is left suits, and is passed where that is one answer", async () => {
  const { products } = iceCreamShop(1, 72);
  const plain = products.filter(
    ({ name, description }) => !/oat milk|cashew/.test(description) || /Lemon|Coffee/.test(name),
  );
  const flavoursAfterVegan = async (kept) => {
    const { bundle } = await trained({ products: kept });
    const first = start(bundle);
    const position = advance(bundle, first, [labelsOn(bundle, first.pending[0]).indexOf("Vegan")]);
    const [screen] = position.pending;
    return screen && bundle.questions[screen.question].facet === undefined
      ? openPlaces(bundle, position).map((place) => labelsOn(bundle, screen)[place])
      : [];
  };
  const offered = await flavoursAfterVegan(plain);
  expect(offered).toContain("Coffee");
  expect(offered).not.toContain("Vanilla");
  const coffees = plain.filter(({ name, description }) => !/oat milk|cashew/.test(description) || /Coffee/.test(name));
  expect(
    await flavoursAfterVegan(
      coffees.map((row) => ({ ...row, description: row.description.replace("cashew butter", "rice") })),
    ),
  ).not.toContain("Coffee");
});

test("a shop of needs opens on advice, and sizes of one product do not fill the top", async () => {
  const goals = ["restful sleep", "digestion and gut health", "joints and bones", "immune support"];
  const products = range(24).map((index) => ({
    product_id: `p${String(index).padStart(2, "0")}`,
    name: `Herbal Supplement ${"ABCDEFGHIJKL"[index >> 1]} ${index % 4 < 2 ? "Capsules" : "Gummies"}, ${index % 2 ? 200 : 100} g`,
    type: index < 12 ? "Botanicals" : "Specialty",
    description: `A dietary supplement with vitamins, batch ${index}, for ${goals[Math.floor(index / 6)]}.`,
  }));
  const finder = await trained({ products });
  expect(finder.fit.questions[0].id).toBe("library:supplements:goal");
  const top = visit(finder, { text: "my joints" }).products.slice(0, 3);
  expect(top.map((id) => Number(id.slice(1)) >> 1).toSorted()).toEqual([6, 7, 8]);
});

test("a must-have that the catalog is mostly silent on is not asked", async () => {
  const isAsked = async (claims) => {
    const products = shelf(40, (index) => ({
      name: `Vitamin Capsules ${index}`,
      description: `A food supplement, number ${index}. ${["Vegan.", "Gluten-free."][index % Math.round(40 / claims)] ?? ""}`,
    }));
    return (await trained({ products })).bundle.questions.some(({ must }) => must);
  };
  expect([await isAsked(4), await isAsked(10)]).toEqual([false, true]);
});

test("the shopper's problem outweighs the circumstances, even where those are asked first", async () => {
  const products = shelf(
    6,
    (index) => ({
      name: `Hydroponic Nutrient ${"ABCDEF"[index]}`,
      description: `A fertiliser for hydroponics, no. ${index}.`,
    }),
    (index) => ({ name: `Soil Nutrient ${"ABCDEF"[index]}`, description: `Plant food for soil, mix ${index}.` }),
    (index) => ({
      name: `Garden Spray ${"ABCDEF"[index]}`,
      description: `For the grow room, spray ${index}. Clears ${["powdery mildew", "spider mites", "yellow leaves"][index >> 1]}, batch ${index}.`,
    }),
  );
  const finder = await trained({ products });
  expect(finder.fit.questions.map(({ id }) => id.split(":")[2])).toEqual(["grow-medium", "grow-problems"]);
  expect(visit(finder, { text: "I grow in soil, and have powdery mildew" }).products.slice(0, 2)).toEqual([
    "p012",
    "p013",
  ]);
});
