import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { site } from "../../src/main/export/targets/site.ts";
import { WIDGET_SCRIPTS } from "../../src/main/export/widgetScripts.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { scratchFolder } from "../support/files.ts";
import { standInSite } from "../support/standIns.ts";
import {
  chips,
  coatFinder,
  filesOf,
  FINDER,
  headingOf,
  HIKER,
  listed,
  openCoats,
  openPage,
  press,
} from "./coatFinder.ts";

const COMPARING = { extras: { compare: true } };

test.each(Object.keys(WIDGET_SCRIPTS))("%s is under 10 kB gzipped as it is exported", (name) => {
  expect(gzipSync(site(coatFinder()).files[name]).length).toBeLessThan(10_000);
});

test("the page's styles stay out, and the widget's stay in", async () => {
  const { page, files } = await openCoats(coatFinder(), {
    body: `${FINDER}<h2 class="note">Ours</h2><button>Ours</button>`,
  });
  const finder = page.locator("asktree-finder");
  await press(finder, ...HIKER);
  const looks = (locator) =>
    locator.evaluateAll((nodes) =>
      nodes.map((node) => {
        const style = getComputedStyle(node);
        const names =
          "color background-color font-size font-weight font-style letter-spacing line-height text-align text-transform text-indent white-space text-shadow border-radius padding display";
        return names.split(" ").map((name) => style.getPropertyValue(name));
      }),
    );
  const [inside, outside] = [
    await looks(finder.locator(".finder *")),
    await looks(page.locator("body > :is(h2, button)")),
  ];

  await page.addStyleTag({
    content: `html { font-size: 62.5% } * { color: red !important; font-size: 40px !important; font-weight: 900 !important; font-style: italic; letter-spacing: 1em;
      line-height: 5 !important; text-align: right; text-transform: uppercase; text-indent: 3em; white-space: nowrap; text-shadow: 1px 1px red;
      --accent: red; --text: red; --line: red; --radius: 99px } button, li, .note { display: none !important }`,
  });
  expect(await looks(finder.locator(".finder *"))).toEqual(inside);

  files["asktree.js"] = "";
  await page.reload();
  expect(await looks(page.locator("body > :is(h2, button)"))).toEqual(outside);
});

test("it has the finder's look, unless the page sets its own, and hides when its place is hidden", async () => {
  const look = { accent: "#ffb454", background: "#15181e", text: "#f2f2f2", radius: 2, font: "Georgia, serif" };
  const { page } = await openCoats(coatFinder({ look }));
  await press(page, "Hiking", "M", "Light");
  const main = () =>
    page.locator(".main").evaluate((button) => {
      const { backgroundColor, color, borderRadius, fontFamily } = getComputedStyle(button);
      return [backgroundColor, color, borderRadius, fontFamily];
    });
  expect(await main()).toEqual(["rgb(255, 180, 84)", "rgb(21, 24, 30)", "2px", "Georgia, serif"]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.addStyleTag({
    content: "body { --asktree-accent: #00f; --asktree-radius: 7px; --asktree-font: monospace }",
  });
  expect(await main()).toEqual(["rgb(0, 0, 255)", "rgb(21, 24, 30)", "7px", "monospace"]);
  await page.addStyleTag({ content: "body { visibility: hidden }" });
  expect(await listed(page)).toEqual([]);
});

test("under `default-src 'self'` it loads extras only on use, sets no cookie and calls nobody else", async () => {
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  const { page, origin, files } = await openCoats(coatFinder(COMPARING), { headers });
  files["index.html"] = files["index.html"].replace("asktree.js", "asktree.js?v=7");
  const [requested, refused] = [new Set(), []];
  await page.getByText("Question 1").waitFor();
  page.on("request", (request) => requested.add(request.url().replace(origin, "")));
  page.on("console", (message) => /Content Security/i.test(message.text()) && refused.push(message.text()));
  const others = () => [...requested].filter((path) => !/^\/(coat\.svg|favicon\.ico)?$/.test(path));
  await page.reload();
  await page.getByText("Question 1").waitFor();
  expect(others()).toEqual(["/asktree.js?v=7", "/finder.js"]);

  await press(page, ...HIKER, "Compare");
  expect(await page.locator("table").evaluate((table) => getComputedStyle(table).borderCollapse)).toBe("collapse");
  expect(others().slice(2)).toEqual(["/asktree-results.js?v=7", "/asktree-link.js?v=7", "/asktree-compare.js?v=7"]);
  expect(refused).toEqual([]);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  expect(page.url()).toBe(`${origin}/`);
});

test("it works from disk, extras too, and without its extras it still finds", async () => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(site(coatFinder(COMPARING)).files)) writeFileSync(join(folder, name), text);
  const page = await openPage(pathToFileURL(join(folder, "index.html")).href);
  await press(page, ...HIKER, "Compare");
  await page.getByRole("table").waitFor();

  const files = Object.entries(filesOf(coatFinder(COMPARING))).filter(([name]) => !name.startsWith("asktree-"));
  await page.goto((await standInSite(Object.fromEntries(files))).origin);
  await press(page, ...HIKER);
  await page.getByRole("heading", { name: "Your best matches" }).waitFor();
  expect(await listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
});

test("the exported page breaks no rule of `default-src 'self'`", async () => {
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  const page = await openPage((await standInSite(site(coatFinder()).files, { headers })).origin);
  const refused = [];
  page.on("console", (message) => /Content Security/i.test(message.text()) && refused.push(message.text()));
  await page.reload();
  await page.getByText("Question 1").waitFor();
  expect([refused, (await page.locator("body").boundingBox()).width]).toEqual([[], 960]);
});

test("a broken picture leaves its frame, and links start from the shop's address", async () => {
  const bundle = coatFinder();
  const shop = await standInSite({ "shop/coat.svg": filesOf(bundle)["coat.svg"] });
  bundle.extras = { shopAddress: `${shop.origin}/shop/` };
  Object.assign(bundle.products[0], { image: "/missing.svg", url: "javascript:alert(1)" });
  Object.assign(bundle.products[1], { url: `${shop.origin}/elsewhere` });
  const { page } = await openCoats(bundle);
  await expect
    .poll(() => page.locator("img").evaluateAll((all) => all.map((img) => img.naturalWidth > 0)))
    .toEqual([true, true, true]);
  const heights = await page.locator(".picture").evaluateAll((frames) => frames.map((frame) => frame.offsetHeight));
  expect(new Set(heights).size).toBe(1);
  expect(await page.getByRole("link").evaluateAll((links) => links.map((link) => link.href))).toEqual(
    ["/elsewhere", "/shop/products/cedar", "/shop/products/dune"].map((path) => shop.origin + path),
  );
});

test.each([
  ["missing", undefined],
  ["newer", "document.currentScript.finder = { format: 99 };"],
  ["empty", ""],
  ["cut short", "document.currentScript.finder = { format: 2, steps: [] };"],
])("a data file that is %s gives a polite message", async (_, data) => {
  const files = filesOf(coatFinder());
  if (data === undefined) delete files["finder.js"];
  else files["finder.js"] = data;
  const page = await openPage((await standInSite(files)).origin);
  expect(await page.locator("asktree-finder p").textContent()).toContain("not available");
});

test("so does one that is broken beyond its first screen", async () => {
  const bundle = coatFinder();
  bundle.steps[1].scores = -1;
  const { page } = await openCoats(bundle);
  await press(page, "Hiking");
  await page.getByText("not available").waitFor();
  expect(await page.getByRole("button", { name: "Hiking" }).count()).toBe(0);
});

test("a large finder of format 2, which names the file of its whole, still runs", async () => {
  const whole = coatFinder();
  const opening = { ...whole, rest: "/rest.js", facets: [], belief: [5, 4, 3, 2, 1] };
  opening.products = whole.products.slice(0, 5);
  opening.offers = opening.products.map((_, product) => ({ product }));
  opening.steps = [{ ...whole.steps[0], next: [1, 1] }, whole.steps[6]];
  const { page, files } = await openCoats(opening);
  await page.getByText("not available").waitFor();
  files["rest.js"] = filesOf(whole)["finder.js"];
  await page.reload();
  await press(page, "Show more");
  await expect.poll(() => listed(page)).toEqual(["alder", "birch", "cedar", "dune", "elm", "fir"]);
  await press(page, ...HIKER);
  expect(await listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
});

test("a finder.js of format 1 still runs", async () => {
  const data = readFileSync(join(import.meta.dirname, "../fixtures/format-1.finder.js"), "utf8");
  const page = await openPage((await standInSite({ ...filesOf({}), "finder.js": data })).origin);
  await page.getByText("Question 1").waitFor();
  const before = await listed(page);
  while ((await headingOf(page)) !== "Your best matches") await page.locator(".question button").first().click();
  expect(await listed(page)).not.toEqual(before);
  expect(await chips(page)).not.toEqual([]);
  expect(await page.locator(".price").first().textContent()).toMatch(/^\$\d/);
});

test("it fills a flex parent, takes its src late, survives a move, and a double click answers one question", async () => {
  const body = `<div style="display:flex;width:700px"><asktree-finder></asktree-finder></div>`;
  const { page } = await openCoats(coatFinder(), { body });
  const finder = page.locator("asktree-finder");
  await finder.evaluate((element) => element.setAttribute("src", "finder.js"));
  await finder.getByRole("button", { name: "Hiking" }).dblclick();
  await finder.evaluate((element) => element.parentNode.append(element));
  expect(await chips(page)).toEqual(["Hiking"]);
  expect((await finder.boundingBox()).width).toBe(700);
});
