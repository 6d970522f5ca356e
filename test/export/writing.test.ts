import { cpSync, mkdirSync, readdirSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { TARGETS } from "../../src/core/publish/export/targets.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { EXPORTERS } from "../../src/main/export/deliveries.ts";
import { MARK, scripts, signature } from "../../src/main/export/mark.ts";
import { writeExport } from "../../src/main/export/writeExport.ts";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { forgetVersion, nameVersion, undoOrRedo } from "../../src/main/usecases/history.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";
import { train } from "../../src/main/usecases/train.ts";
import { shopRoot } from "../../src/core/lib/addresses.ts";
import { asktree } from "../support/commandLine.ts";
import { exportedFiles, filesIn, unzipped } from "../support/exports.ts";
import { scratchFolder } from "../support/files.ts";
import { quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

/** `before` runs ahead of every change to a file. */
const disk = vi.hoisted(() => ({ before: undefined }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const watched = ["writeFileSync", "renameSync", "rmSync"].map((name) => [
    name,
    (...given) => (disk.before?.(name), fs[name](...given)),
  ]);
  return { ...fs, ...Object.fromEntries(watched) };
});
afterEach(() => {
  disk.before = undefined;
  vi.unstubAllEnvs();
});

const texts = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")]));
const held = (folder) => texts(filesIn(folder));

/** Two months of a finder that is large enough to have a part, and has a picture. */
async function twoMonths(to, name = "Tents") {
  const { bundle } = await trained(tentShop(50));
  return [1, 2].map((seed) => {
    const random = seededRandom(seed);
    const pictures = [`data:image/png;base64,AAA${seed}`];
    return EXPORTERS[to]({ ...bundle, pictures, filling: range(8000).map(random) }, name);
  });
}

test("every target gives the same bytes from the same data, in any time zone and whatever the name", async () => {
  const finder = "../../Tents\\..";
  const [one, other] = [await trained(tentShop(50), { finder }), await trained(tentShop(50), { finder })];
  for (const to of TARGETS) {
    vi.stubEnv("TZ", "Pacific/Auckland");
    const files = exportedFiles({ path: one.path, to });
    vi.stubEnv("TZ", "America/Lima");
    const parent = scratchFolder();
    for (const _ of range(2)) exportFinder({ path: other.path, to, approve: true }, join(parent, "a/b"));
    expect(held(join(parent, "a/b"))).toEqual(texts(files));
    expect(Object.keys(filesIn(parent))).toHaveLength(Object.keys(files).length);
    expect(Object.keys(unzipped(files)).join()).not.toContain("..");
  }
});

test.each(["folder", "shopify", "headless"])(
  "%s: killed at any moment, it is the old export or the new",
  async (to) => {
    const [old, next] = await twoMonths(to);
    const folder = scratchFolder();
    writeExport(folder, old);
    const moments = [];
    disk.before = () => cpSync(folder, moments[moments.push(scratchFolder()) - 1], { recursive: true });
    writeExport(folder, next);
    disk.before = undefined;

    expect(moments.length).toBeGreaterThan(3);
    for (const moment of moments) {
      const there = held(moment);
      const isWhole = ({ files }) => Object.entries(texts(files)).every(([name, text]) => there[name] === text);
      expect([old, next].filter(isWhole)).toHaveLength(1);
      writeExport(moment, next);
      expect(held(moment)).toEqual(texts(next.files));
    }
  },
);

test.each(["writeFileSync", "renameSync"])("when any %s fails, the last export stays as it was", async (call) => {
  const [old, next] = await twoMonths("folder");
  next.files["index.html"] += "\n";
  const folder = scratchFolder();
  writeExport(folder, old);
  for (const failing of range(4)) {
    let calls = 0;
    disk.before = (name) => {
      if (name === call && calls++ === failing) throw Object.assign(new Error("no space"), { code: "ENOSPC" });
    };
    expect(() => writeExport(folder, next)).toThrow("is full");
    expect(held(folder)).toEqual(texts(old.files));
  }
});

test("it replaces a format-1 export and removes its own leftovers, but not the shop's copies or another finder's", async () => {
  const [old, next] = await twoMonths("folder");
  const folder = scratchFolder();
  for (const name of ["asktree.js", "finder.js"]) writeFileSync(join(folder, name), `// ${MARK}\nold`);
  writeFileSync(join(folder, "index.html"), `<!doctype html>\n<!-- ${MARK} -->`);
  writeExport(folder, old);
  writeFileSync(join(folder, "asktree-retired.js"), signature("asktree-retired.js"));
  const foreign = {
    "asktree-copy.js": old.files["asktree.js"],
    "finder.0123456789ab.js": "foreign",
    "finder.0123456789ab.png": "foreign",
  };
  for (const [name, text] of Object.entries(foreign)) writeFileSync(join(folder, name), text);
  const retired = ["asktree-retired.js", ...Object.keys(old.files).filter((name) => !(name in next.files))];
  expect(writeExport(folder, next).removed.toSorted()).toEqual(retired.toSorted());
  expect(held(folder)).toEqual(texts({ ...next.files, ...foreign }));

  const theme = scratchFolder();
  const [[boots], tents] = [await twoMonths("shopify", "Tents and boots"), await twoMonths("shopify")];
  for (const delivery of [boots, ...tents]) writeExport(theme, delivery);
  expect(held(theme)).toEqual(texts({ ...boots.files, ...tents[1].files }));
});

test("a theme loses the widget's old files once no other finder's section needs them", async () => {
  const [[boots], [tents], theme] = [await twoMonths("shopify", "Boots"), await twoMonths("shopify"), scratchFolder()];
  const old = scripts({ "asktree.js": "", "asktree-link.js": "" }, "assets/");
  const section = `{% comment %} ${MARK} {% endcomment %}{{ 'asktree.js' | asset_url }}`;
  writeExport(theme, {
    files: { ...old, "sections/asktree-boots.liquid": section, "sections/asktree-tents.liquid": section },
  });
  expect(writeExport(theme, boots).removed).toEqual([]);
  expect(writeExport(theme, tents).removed.toSorted()).toEqual(Object.keys(old).toSorted());
  expect(held(theme)).toEqual(texts({ ...boots.files, ...tents.files }));
});

test("it refuses to replace a link, to pass through one, or to replace a zip that it did not write", async () => {
  const { path } = await trained(tentShop(50));
  const elsewhere = scratchFolder();
  exportFinder({ path, approve: true }, elsewhere);
  const before = held(elsewhere);
  for (const [to, name, target] of [
    ["folder", "finder.js", join(elsewhere, "finder.js")],
    ["folder", "index.html", join(elsewhere, "missing.html")],
    ["shopify", "assets", elsewhere],
  ]) {
    const folder = scratchFolder();
    symlinkSync(target, join(folder, name));
    expect(() => exportFinder({ path, to, approve: true }, folder)).toThrow(/Choose another folder/);
    expect([readdirSync(folder), readlinkSync(join(folder, name))]).toEqual([[name], target]);
  }
  expect(held(elsewhere)).toEqual(before);

  writeFileSync(join(elsewhere, "product-finder.zip"), "foreign");
  expect(() => exportFinder({ path, to: "zip", approve: true }, elsewhere)).toThrow(
    /product-finder.zip was not written by Asktree/,
  );
  mkdirSync(join(elsewhere, "product-finder.html"));
  expect(() => exportFinder({ path, to: "html", approve: true }, elsewhere)).toThrow(/was not written by Asktree/);
});

test("the command line gives the steps once, warns of links that lead nowhere, and refuses a bad address", async () => {
  const shop = tentShop(50);
  const { path } = await trained({ ...shop, products: shop.products.map((product) => ({ ...product, url: "/p" })) });
  const out = scratchFolder();
  const run = (...words) => asktree("export", path, "--approve", "--out", out, "--to", "iframe", ...words);
  expect(run("--shop-address", "javascript:1x")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a web address"),
  });
  expect(readdirSync(out)).toEqual([]);

  const first = run("--hosted-at", "cdn.example/tents");
  expect(first).toMatchObject({ status: 0, stdout: "" });
  expect(first.stderr).toMatch(/Warning: product links are relative[^]+src="https:\/\/cdn.example\/tents\/index.html"/);
  const update = run("--shop-address", "shop.example").stderr;
  expect(update.match(/^Wrote .*/gm)).toEqual([expect.stringContaining("finder.js")]);
  expect(update).not.toMatch(/relative|<iframe/);
});

test("it refuses another finder's folder, and says so when it replaces a finder that the project does not have", async () => {
  const [{ path }, folder] = [await trained(tentShop(50), { finder: 'Zelte "für" 2' }), scratchFolder()];
  expect(exportFinder({ path, approve: true }, folder).warnings).toEqual([]);
  const before = held(folder);
  await train({ path, finder: "Tarps" }, quietly);
  expect(() => exportFinder({ path, finder: "Tarps", approve: true }, folder)).toThrow('your finder “Zelte "für" 2”');
  expect(held(folder)).toEqual(before);
  const other = await trained(tentShop(50));
  expect(exportFinder({ path: other.path, approve: true }, folder).warnings).toEqual([
    expect.stringContaining("Zelte"),
  ]);
});

test("it warns of reports that cannot arrive, and a version in a test cannot be deleted", async () => {
  const { path } = await trained(tentShop(50));
  nameVersion({ path }, "Spring");
  changeTracking({ path }, { ga4: true, beacon: "/visits", test: { second: "Spring" } });
  const warnings = (to) => exportFinder({ path, to, approve: true }, scratchFolder()).warnings.join();
  expect([warnings("folder"), warnings("iframe")]).toEqual(["", expect.stringMatching(/Google Analytics.*\/visits/)]);
  expect(() => forgetVersion({ path }, "Spring")).toThrow("End the test");
  changeTracking({ path }, { test: null });
  forgetVersion({ path }, "Spring");
  undoOrRedo({ path }, "undo");
  expect(() => warnings("folder")).toThrow("“Spring”, which is deleted");
});

test.each([
  ["https://shop.example/collections/all?page=2", "https://shop.example/"],
  ["shop.example/en-ca/collections/tents/products/solo", "https://shop.example/en-ca/"],
  ["site.example/shop/product-category/tents/", "https://site.example/shop/"],
  ["site.example/shop", "https://site.example/shop/"],
])("the shop at %s starts at %s", (pasted, root) => expect(shopRoot(pasted)).toBe(root));
