import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { z } from "zod";
import { namesOf } from "../../src/core/publish/export/slug.ts";
import { view } from "../../src/headless/index.ts";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { accessibilityFaults, newPage } from "../support/browser.ts";
import { exportedFiles, filesIn, under, unzipped } from "../support/exports.ts";
import { scratchFolder } from "../support/files.ts";
import { gearShop } from "../support/gearShop.ts";
import { trained } from "../support/project.ts";
import { standInSite } from "../support/standIns.ts";
import { tentShop } from "../support/tentShop.ts";
import { AWKWARD, expectBothToWork, expectToWork, FINDERS, snippetsFor, twoFinders } from "../support/twoFinders.ts";

const PAGE = "<!doctype html><html lang=en><title>A page</title>";

test("a folder and a zip hold the same site, and two of them share a page by their snippets", async () => {
  const path = await twoFinders();
  const sites = FINDERS.map((finder) => unzipped(exportedFiles({ path, finder, to: "zip" })));
  expect(sites[0]).toEqual(exportedFiles({ path }));
  const hosted = FINDERS.map((finder, at) => under(namesOf(finder).slug, sites[at]));
  const html = PAGE + FINDERS.flatMap((finder) => snippetsFor("zip", finder)).join("");
  const page = await newPage();
  await page.goto((await standInSite(Object.assign({ "index.html": html }, ...hosted))).origin);
  await expectBothToWork(page, path);
});

test("one HTML file works from disk, and asks for nothing else", async () => {
  const [path, folder] = [await twoFinders(), scratchFolder()];
  const { files } = exportFinder(
    { path, finder: AWKWARD, to: "html", shopAddress: "shop.example", approve: true },
    folder,
  );
  const page = await newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(folder, files[0].name)).href);
  await expectToWork(page.locator("asktree-finder"), path, AWKWARD);
  expect(await page.locator("h1").textContent()).toBe(AWKWARD);
  expect(await page.locator("li a").first().getAttribute("href")).toMatch(/^https:\/\/shop.example\/products\//);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect([files.length, requests.length]).toEqual([1, 1]);
});

test("frames from another site follow their heights, pasted or as Wix's element, and links leave them", async () => {
  const path = await twoFinders();
  const shop = await standInSite({});
  const exports = FINDERS.map((finder, at) =>
    under(at, exportedFiles({ path, finder, to: "iframe", shopAddress: shop.origin })),
  );
  const host = await standInSite(Object.assign(...exports));
  const [[pasted], [, script, tag]] = FINDERS.map((finder, at) =>
    snippetsFor("iframe", finder, `${host.origin}/${at}/`),
  );
  shop.files["index.html"] = `${PAGE}${pasted}<script src="${script}"></script><${tag}></${tag}>`;
  const page = await newPage({ viewport: { width: 500, height: 800 } });
  await page.goto(shop.origin);

  for (const [at, finder] of FINDERS.entries()) {
    const frame = page.locator("iframe").nth(at);
    const body = frame.contentFrame().locator("body");
    const slack = () => body.evaluate((element) => innerHeight - Math.ceil(element.getBoundingClientRect().height));
    await expectToWork(body.locator("asktree-finder"), path, finder);
    await expect.poll(slack).toBe(0);
    await body.locator("asktree-finder").evaluate((element) => (element.style.zoom = "0.5"));
    await expect.poll(slack).toBe(0);
    expect(await frame.getAttribute("title")).toBe(finder);
  }
  await page.frameLocator("iframe").first().locator("li a").first().click();
  await page.waitForURL(`${shop.origin}/products/*`);
  await page.goBack();
  await page.locator(`${tag} iframe`).contentFrame().getByRole("button", { name: "Start over" }).waitFor();
  await page.goto(`${host.origin}/0/index.html?lang=de`);
  expect(await page.locator("asktree-finder").getAttribute("lang")).toBe("de");
});

test("headless data fits its schema, which names every field and refuses a wrong one", async () => {
  for (const [tables, method] of [
    [tentShop(), "paper"],
    [tentShop(), "evidence"],
    [{ products: gearShop().products }, "evidence"],
  ]) {
    const files = exportedFiles({ path: (await trained(tables, { method })).path, to: "headless" });
    const closed = (_, part) => (part?.type === "object" ? { additionalProperties: false, ...part } : part);
    const schema = z.fromJSONSchema(JSON.parse(files["finder.schema.json"], closed));
    const { $comment: _, ...finder } = JSON.parse(files["finder.json"]);
    expect(schema.safeParse(finder).error).toBeUndefined();
    expect(schema.safeParse({ ...finder, offers: [{ price: 1 }] }).success).toBe(false);
  }
});

test("the headless snippet type-checks, and in a browser ranks as the preview does", async () => {
  const [{ path, bundle }, folder] = [await trained(tentShop(), { finder: "Tents" }), scratchFolder()];
  exportFinder({ path, to: "headless", approve: true }, folder);
  const [snippet] = snippetsFor("headless", "Tents");
  writeFileSync(join(folder, "shop.mts"), `${snippet}\n// @ts-expect-error\nconst wrong: number = products[0].name;\n`);
  const tsc = join(import.meta.dirname, "../../node_modules/typescript/bin/tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  expect(spawnSync(process.execPath, [tsc, ...flags, "shop.mts"], { cwd: folder, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });

  const files = filesIn(folder);
  const { origin } = await standInSite({
    "index.html": `${PAGE}<script type="module">${snippet.replace(".mjs", ".js")}\nwindow.ranked = next.products.map(({ id }) => id);</script>`,
    "asktree-walk.js": files["asktree-walk.mjs"],
    "tents/finder.json": files["finder.json"],
  });
  const page = await newPage();
  await page.goto(origin);
  await expect.poll(() => page.evaluate(() => window.ranked)).toEqual(view(bundle, [[0]]).products.map(({ id }) => id));
});
