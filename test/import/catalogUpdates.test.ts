import { describe, expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { dataOverview } from "../../src/main/usecases/dataOverview.ts";
import { editAttribute } from "../../src/main/usecases/editAttributes.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { cheapestOffers } from "../../src/walk/fitting.ts";
import { walk } from "../../src/walk/walk.ts";
import { catalogAt } from "../support/catalog.ts";
import { asktree } from "../support/commandLine.ts";
import { bytesOf, scratchFolder, writeTables } from "../support/files.ts";
import { importTables, projectOf, quietly, trained } from "../support/project.ts";

const stock = range(20).map((at) => ({
  product_id: `p${at}`,
  name: `Model ${at}`,
  type: at % 2 ? "Tent" : "Stove",
  price: 10 + at,
  stock: at === 3 ? 0 : 5,
  image: `/${at}.jpg`,
  fabric: at < 18 ? "Nylon" : "",
}));

const sellable = (path) => summarise(path).counts.sellable;

describe("a catalog that lacks much of the shop", () => {
  test("changes only what it mentions", () => {
    const path = projectOf({ products: stock });
    const before = catalogAt(path);
    const [report] = importTables(path, { products: "product_id,name,price\np3,Model 3,99\n" });
    expect(report).toMatchObject({
      changes: { changed: { examples: ["Model 3 (price)"] }, gone: { count: 0 } },
      unlisted: { count: 19 },
    });
    before.p3.variants[0].price = 99;
    expect(catalogAt(path)).toEqual(before);
  });

  test("leaves a product's other variants", () => {
    const header = "Handle,Title,Option1 Name,Option1 Value,Variant Price\n";
    const path = projectOf({ products: `${header}a,A,Size,S,1\na,,,M,2\nb,B,Size,S,3\nc,C,Size,S,4\n` });
    importTables(path, { products: `${header}a,A,Size,M,9\na,,,L,8\n` });
    expect(catalogAt(path).a.variants.map(({ id, price }) => `${id} ${price}`)).toEqual(["L 8", "M 9", "S 1"]);
  });

  test("hides the rest only on the word that it is whole, which the command line names", () => {
    const path = projectOf({ products: stock });
    const { part } = writeTables(scratchFolder(), { part: stock.slice(10) });
    expect(asktree("import", path, "--products", part).stderr).toMatch(/9 products.*--whole-catalog/);
    expect(sellable(path)).toBe(19);
    expect(asktree("import", path, part, "--whole-catalog").stderr).toContain("Gone: 10");
    expect(sellable(path)).toBe(10);
  });
});

test("a few products leave without a question, and are no longer counted", () => {
  const path = projectOf({ products: stock });
  const [{ changes, unlisted }] = importTables(path, { products: stock.slice(0, 18) });
  expect([changes.gone.count, unlisted]).toEqual([2, undefined]);
  const { attributes } = dataOverview(path);
  expect(attributes.find(({ name }) => name === "fabric")).toMatchObject({ gaps: 0, filled: 1 });
  expect(attributes.find(({ name }) => name === "type").spread.map(({ count }) => count)).toEqual([9, 9]);
  expect(summarise(path).gone).toBe(2);
});

test("an attribute that only gone products have is empty", () => {
  const path = projectOf({ products: "product_id,name,weight\n1,a,5\n2,b,\n" });
  importFiles({ path, files: [{ name: "p.csv", bytes: bytesOf("product_id,name\n2,b\n"), whole: true }] }, quietly);
  expect(dataOverview(path).attributes).toMatchObject([{ name: "weight", type: "empty", spread: [] }]);
});

test("a finder still covers its part of the catalog by an attribute that is then hidden", async () => {
  const { path } = await trained({ products: stock }, { covers: { attribute: "type", values: ["Stove"] } });
  editAttribute(path, { owner: "products", column: "type", change: { kind: "hide", hidden: true } });
  expect(openFinder({ path }).bundle.products).toHaveLength(10);
  await train({ path }, quietly);
  expect(openFinder({ path }).fit.productIds).toHaveLength(10);
});

test("an answer that picks a variant shows that variant's picture", async () => {
  const rows = range(24).flatMap((at) =>
    [["Red", "Black", "White"][at % 3], ["Blue", "Green"][at % 2]].map((colour, place) => ({
      Handle: `t${at}`,
      Title: `Tee ${at}`,
      "Option1 Name": "Color",
      "Option1 Value": colour,
      "Variant Price": 20,
      "Image Src": place === 0 ? "/main.svg" : "",
      "Variant Image": place === 0 ? "/main.svg" : `/${colour}.svg`,
    })),
  );
  const { bundle } = await trained({ products: rows });
  const picturesAfter = (replies) =>
    new Set(
      cheapestOffers(bundle, walk(bundle, replies).offers)
        .values()
        .map(({ image, product }) => image ?? bundle.products[product].image),
    );
  const { screen } = bundle.steps[0];
  const blue = bundle.questions[screen.question].answers.findIndex(({ label }) => label === "Blue");
  expect([...picturesAfter([])]).toEqual(["/main.svg"]);
  expect([...picturesAfter([[screen.answers.indexOf(blue)]])]).toEqual(["/Blue.svg"]);
});
