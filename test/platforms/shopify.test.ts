import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Liquid } from "liquidjs";
import { expect, test, vi } from "vitest";
import { namesOf } from "../../src/core/publish/export/slug.ts";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";
import { accessibilityFaults, newPage } from "../support/browser.ts";
import { filesIn } from "../support/exports.ts";
import { scratchFolder } from "../support/files.ts";
import { standInSite } from "../support/standIns.ts";
import { AWKWARD, expectBothToWork, expectToWork, FINDERS, twoFinders } from "../support/twoFinders.ts";

const PAGE = `<!doctype html><html lang="en"><title>A page</title>`;

async function exportedTheme() {
  const [path, folder] = [await twoFinders(), scratchFolder()];
  changeTracking({ path, finder: AWKWARD }, { cart: true });
  for (const finder of FINDERS) exportFinder({ path, finder, to: "shopify", approve: true }, folder);
  const files = filesIn(folder);
  return { path, folder, files, sections: FINDERS.map((finder) => `sections/${namesOf(finder).section}`) };
}

/** Renders a section as Shopify does, with its schema's defaults. Any variable or filter that is unknown throws. */
function render(source, { settings, editing = false } = {}) {
  const [, body, json] = /^([^]*?){% schema %}([^]*?){% endschema %}\n$/.exec(source);
  const schema = JSON.parse(json);
  const defaults = Object.fromEntries(schema.settings.map((setting) => [setting.id, setting.default ?? ""]));
  const liquid = new Liquid({ strictFilters: true, strictVariables: true });
  liquid.registerFilter("asset_url", (name) => `/assets/${name}?v=1`);
  const html = liquid.parseAndRenderSync(body, {
    section: { settings: { ...defaults, ...settings } },
    request: { locale: { iso_code: "en" }, design_mode: editing },
  });
  return { schema, html };
}

test("Shopify's theme check finds nothing in the sections, whatever a finder is called", async () => {
  const { folder, files, sections } = await exportedTheme();
  mkdirSync(join(folder, "locales"));
  // It then looks for newer rules in an empty folder and not on GitHub, and takes those that it came with.
  vi.stubEnv("SHOPIFY_TLD_ROOT", scratchFolder());
  vi.stubEnv("XDG_CACHE_HOME", scratchFolder());
  const { check } = await import("@shopify/theme-check-node");
  const offences = async () => (await check(folder)).map((offence) => `${offence.check}: ${offence.message}`);
  expect(await offences()).toEqual([]);

  // Without its rules it would find nothing in anything.
  const spoiled = String(files[sections[0]]).replace("| escape", "| escaped").replace('"range"', '"slider"');
  writeFileSync(join(folder, sections[0]), spoiled);
  expect((await offences()).join()).toMatch(/(?=.*UnknownFilter)(?=.*ValidSchema)/);
});

test("two sections share a page, and names and settings stay text", async () => {
  const { path, files, sections } = await exportedTheme();
  const rendered = sections.map((name) => render(files[name], { settings: { heading: AWKWARD } }));
  for (const [at, { schema }] of rendered.entries()) {
    expect(FINDERS[at].startsWith(schema.name) && Buffer.byteLength(schema.name) <= 25).toBe(true);
    expect(schema.presets).toEqual([{ name: schema.name }]);
  }
  const page = await newPage();
  const site = await standInSite({ ...files, "index.html": PAGE + rendered.map(({ html }) => html).join("") });
  await page.goto(site.origin);
  await expectBothToWork(page, path);
  expect(await page.locator("[data-asktree-section] > h2").allTextContents()).toEqual([AWKWARD, AWKWARD]);
  expect(await accessibilityFaults(page)).toEqual([]);

  site.files["index.html"] = PAGE + render(files[sections[0]], { settings: { popup: AWKWARD } }).html;
  await page.goto(`${site.origin}/?again`);
  await page.getByRole("button", { name: AWKWARD }).click();
  await expectToWork(page.getByRole("dialog"), path, FINDERS[0]);
});

test("a section that the theme editor has just added says how to see its finder", async () => {
  const { files, sections } = await exportedTheme();
  const page = await newPage();
  await page.goto((await standInSite({ ...files, "index.html": PAGE })).origin);
  // The editor puts it in as HTML, whose scripts do not run.
  await page.evaluate((html) => (document.body.innerHTML = html), render(files[sections[0]], { editing: true }).html);
  expect(await page.locator("asktree-finder").innerText()).toMatch(/^Save, and reload/);
});
