import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { newPage, shownProducts } from "../support/browser.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { collector, liveShop, press } from "../support/liveShop.ts";
import { quietly, trained } from "../support/project.ts";
import { shopifyOrder } from "../support/visits.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";

const TENTS = ["alpine", "beach", "kennel"];
const products = TENTS.map((id) => ({ product_id: id, name: `${id} tent`, price: 90, url: `/products/${id}` }));

// A made-up past in which winter campers took the alpine tent, summer ones the beach tent, and nobody the third.
const shoppers = range(20).map((at) => ({ shopper_id: at, season: at % 2 ? "winter" : "summer" }));
const reviews = shoppers.map(({ shopper_id, season }) => ({
  shopper_id,
  product_id: season === "winter" ? "alpine" : "beach",
}));

test("export, visits, import and retraining teach the finder an own question", async () => {
  const { path, fit } = await trained({ products, shoppers, reviews });
  const question = { text: "Who comes along?", kind: "pick-one", answers: ["My dog", "Nobody"] };
  await reshapeFinder({ path, edit: { kind: "insert", step: fit.steps[0].id, question } }, quietly);
  curate({ path }, "Sell on Shopify", () => ({ extras: { platform: "shopify", cart: true } }));
  const log = await collector();
  changeTracking({ path }, { beacon: log.address, cart: true });

  const page = await newPage();
  async function shownAfter({ origin }, ...answers) {
    await page.goto(`${origin}/elsewhere`);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(origin);
    await page.getByRole("button", { name: "My dog" }).waitFor();
    for (const answer of answers) await press(page, answer);
    return shownProducts(page);
  }

  const shop = await liveShop(path, products);
  const before = await shownAfter(shop, "My dog");
  expect(before.at(-1)).toBe("kennel");
  expect(await shownAfter(shop, "Nobody")).toEqual(before);

  // Dog owners buy the third tent. Every other shopper checks out, and the rest leave it in the cart.
  const orders = [];
  for (const at of range(14)) {
    const [company, tent] = at < 8 ? ["My dog", "kennel"] : ["Nobody", "alpine"];
    shop.cart.attributes = {};
    await shownAfter(shop, company, "Winter");
    await page.getByRole("button", { name: `Add to cart: ${tent} tent` }).click();
    await page.getByRole("link", { name: "Added. View cart" }).waitFor();
    if (at % 2) orders.push(shopifyOrder(at, `${tent} tent`, shop.cart.attributes["_asktree_1"]));
  }
  await expect.poll(() => log.lines.filter((line) => line.includes('\\"cart')).length).toBe(14);
  expect(await page.context().cookies()).toEqual([]);

  const files = writeTables(scratchFolder(), { orders, log: log.lines.join("\n") });
  expect(asktree("import", path, files.orders, "--visits", files.log).stderr).toMatch(
    /7 orders carried a visit[^]*16 visits/,
  );
  expect(asktree("results", path, "--json").json()).toMatchObject([
    {
      earnings: { finder: { orders: 7, revenue: 700 } },
      traffic: { funnel: { shown: 16, finished: 14, carted: 14, bought: 7 } },
    },
  ]);
  expect(asktree("train", path).status).toBe(0);
  expect(openFinder({ path }).fit.shoppers).toBe(20 + 14);

  const updated = await liveShop(path, products);
  expect((await shownAfter(updated, "My dog"))[0]).toBe("kennel");
  expect((await shownAfter(updated, "Nobody")).at(-1)).toBe("kennel");
  // The learned question has learned too: the third tent is one for winter.
  const season = openFinder({ path }).fit.questions.find(({ id }) => id === "shopper:season");
  const evidence = (id) => season.answers.find((answer) => answer.id === id).evidence[TENTS.indexOf("kennel")];
  expect(evidence("is:winter")).toBeGreaterThan(evidence("is:summer") + 16);
}, 120_000);
