import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { readAttributes } from "../../src/main/store/attributes.ts";
import { readProject } from "../../src/main/store/project.ts";
import { approveColumns } from "../../src/main/usecases/approval.ts";
import { exportContents, exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { curate } from "../../src/main/usecases/finder.ts";
import { nameVersion } from "../../src/main/usecases/history.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";
import { train } from "../../src/main/usecases/train.ts";
import { fixture } from "../store/files.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder } from "../support/files.ts";
import { importTables, projectOf, quietly, trained } from "../support/project.ts";

/** A made-up shop in which private columns tell the most. */
const PRIVATE_SHOP = {
  products: range(12).map((at) => ({
    product_id: `p${at}`,
    name: `Lamp ${at}`,
    colour: at % 3 ? "Red" : "Blue",
    Material: at % 2 ? "Brass" : "Steel",
  })),
  shoppers: range(240).map((at) => ({ shopper_id: `s${at}`, "Credit risk": at % 2 ? "Bad payer" : "Good payer" })),
  orders: range(240).map((at) => ({ order_id: `o${at}`, shopper_id: `s${at}`, product_id: `p${at % 12}` })),
};

const unapproved = (request) => exportContents(request).columns.flatMap(({ name, approved }) => (approved ? [] : name));

const privateOnes = (path) =>
  readProject(path, (project) => readAttributes(project, "products")).flatMap(({ name, isPublic }) =>
    isPublic ? [] : name,
  );

test("an export stops at private columns, lists them, and remembers --approve", async () => {
  const { path } = await trained(PRIVATE_SHOP);
  const out = join(scratchFolder(), "site");
  const stopped = asktree("export", path, "--out", out);
  expect(stopped.status).toBe(1);
  expect(stopped.stderr).toMatch(/“Credit risk” \(about shoppers\): Bad payer; Good payer\n.*--approve/);
  expect(stopped.stderr).not.toMatch(/colour/i);
  expect(existsSync(out)).toBe(false);

  expect(asktree("export", path, "--out", out, "--approve")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Approved “Credit risk”"),
  });
  expect(() => exportFinder({ path }, out)).not.toThrow();
  approveColumns({ path, columns: ["shoppers:credit risk"], approved: false });
  expect(() => exportFinder({ path }, out)).toThrow("may be public: “Credit risk”.");
});

test("a filter on a column of the shop's own sheet needs approval", async () => {
  const products = range(30).map((at) => ({
    product_id: at,
    name: `Lamp ${at}`,
    type: "Lamps",
    "Which factory?": at % 2 ? "North" : "South",
  }));
  const { path } = await trained({ products });
  expect(exportContents({ path }).columns).toMatchObject([
    { name: "Which factory?", values: ["North", "South"], approved: false },
  ]);
});

test("a row of Compare needs approval, also in the other version of an A/B test", async () => {
  const { path } = await trained(PRIVATE_SHOP, { maxQuestions: 0 });
  expect(unapproved({ path })).toEqual([]);
  curate({ path }, "Compare", () => ({ extras: { compareOn: ["colour", "material"] } }));
  expect(exportContents({ path }).columns).toMatchObject([{ uses: ["Shown in Compare"], values: ["Steel", "Brass"] }]);
  nameVersion({ path }, "Open");
  curate({ path }, "Compare", () => ({ extras: { compare: false } }));
  expect(unapproved({ path })).toEqual([]);
  changeTracking({ path }, { ga4: true, test: { second: "Open" } });
  expect(unapproved({ path })).toEqual(["Material"]);
});

test("what is public depends on where a column came from, and not on its name", () => {
  const shopify = {
    Handle: "ridge",
    Title: "Ridge",
    Vendor: "Corrie",
    "Variant Price": 5,
    "Fabric (product.metafields.shopify.fabric)": "Nylon",
    "Manufacturer (product.metafields.custom.manufacturer)": "Works 7",
  };
  expect(privateOnes(projectOf({ products: [shopify] }))).toEqual(["Manufacturer"]);

  const pair = (number, name, visible) => ({
    [`Attribute ${number} name`]: name,
    [`Attribute ${number} value(s)`]: "Some",
    [`Attribute ${number} visible`]: visible,
  });
  const woo = { ID: 1, Type: "simple", Name: "Ridge", "Regular price": 5, "Weight (kg)": 2, "Meta: bay": "B" };
  const products = [{ ...woo, ...pair(1, "Tasting notes", 1), ...pair(2, "Brand", 0) }];
  expect(privateOnes(projectOf({ products }))).toEqual(["bay", "Brand"]);

  const feed = { id: 1, title: "Ridge", image_link: "/a.jpg", material: "Nylon", product_detail: "Tent:Poles:Two" };
  expect(privateOnes(projectOf({ products: [feed] }))).toEqual([]);
});

test("a public column turns private when a file that may be private fills it", () => {
  const path = projectOf({ products: [{ id: 1, title: "Ridge", image_link: "/a.jpg", material: "Nylon" }] });
  importTables(path, { products: [{ product_id: 1, name: "Ridge", material: "Seconds from Works 7" }] });
  expect(privateOnes(path)).toEqual(["material"]);
});

test.each([1, 2])("what a finder of format %i asks about counts as approved", (format) => {
  const path = fixture(format);
  expect(exportContents({ path }).columns.map(({ id }) => id)).toContain("shoppers:season");
  expect(unapproved({ path })).toEqual([]);
});

test("a column that tells which products suit an answer needs approval", async () => {
  const products = range(24).map((at) => ({
    product_id: at,
    name: `Face cream ${at}`,
    type: "Moisturiser",
    "Lab verdict": ["Dry skin", "Oily skin", "Sensitive skin"][at % 3],
    Bay: `Bay ${at % 2}`,
  }));
  const { path } = await trained({ products });
  expect(exportContents({ path }).columns).toMatchObject([
    { name: "Lab verdict", uses: expect.arrayContaining([expect.stringMatching(/^Tells which products suit/)]) },
  ]);
});

test("a finder of format 2 is exported with pooled scores, before and after it learns again", async () => {
  const path = fixture(2);
  changeTracking({ path }, { test: null });
  const scores = () => exportContents({ path }).contents.find(({ name }) => name === "Scores").detail;
  expect(scores()).toMatch(/None rests on fewer than five/);
  await train({ path }, quietly);
  expect(scores()).toMatch(/None rests on fewer than five/);
});
