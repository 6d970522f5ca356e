import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "better-sqlite3";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TARGETS } from "../../src/core/publish/export/targets.ts";
import { dataScript } from "../../src/main/export/dataFiles.ts";
import { errorMessage } from "../../src/main/lib/errorMessage.ts";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { curate, openFinder, outlineWithMarks } from "../../src/main/usecases/finder.ts";
import { historyOf, nameVersion } from "../../src/main/usecases/history.ts";
import { openApp, openScreen, SCREENS } from "../support/browser.ts";
import { dataIn, filesIn, unzipped } from "../support/exports.ts";
import { scratchFolder } from "../support/files.ts";
import { mangled, PATIENCE, runs } from "../support/fuzzing.ts";
import { newPath, trained } from "../support/project.ts";
import { openPanel } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";
import { WINTER } from "../support/wording.ts";

/** A copy of a project, as a database browser would leave it. */
function altered(original, sql, ...parameters) {
  const path = newPath();
  copyFileSync(original, path);
  const file = new Database(path);
  if (parameters.length > 0) file.prepare(sql).run(...parameters);
  else file.exec(sql);
  file.close();
  return path;
}

const ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";
const piece = (name) => `{"$piece":"${name}"}`;
const doubling = Array.from({ length: 60 }, (_, at) => `('p${at}', '[${piece(`p${at + 1}`)},${piece(`p${at + 1}`)}]')`);

test("what would never end, or points at nothing, is called damaged and left as it is", async () => {
  const { path, whole } = await trained(tentShop(200));
  const last = whole.steps.length - 1;
  const withStep = (at, change) => [
    "UPDATE revisions SET fit = ?",
    JSON.stringify({ ...whole, steps: whole.steps.with(at, { ...whole.steps[at], ...change }) }),
  ];
  const { screen, next } = whole.steps[0];
  for (const change of [
    [`CREATE TRIGGER t AFTER INSERT ON revisions BEGIN ${ENDLESS}; END`],
    [`DROP TABLE decisions; CREATE VIEW decisions AS SELECT (${ENDLESS}) AS topic, '' AS decision`],
    ["ALTER TABLE products ADD COLUMN weight ANY AS (length(name))"],
    ["CREATE INDEX i ON products (length(name))"],
    ["PRAGMA user_version = 1"],
    ["PRAGMA user_version = -1"],
    ["INSERT INTO shoppers VALUES (2000000000, 'far')"],
    ["UPDATE attributes SET cells = '[\"\"]'"],
    [`INSERT INTO pieces VALUES ('p0', '${piece("p0")}'); UPDATE revisions SET fit = '${piece("p0")}'`],
    [`INSERT INTO pieces VALUES ${doubling.join()}, ('p60', '0'); UPDATE revisions SET curation = '${piece("p0")}'`],
    [`UPDATE revisions SET fit = '${piece("gone")}'`],
    ["UPDATE revisions SET curation = '{\"rules\":7}'"],
    ['UPDATE revisions SET settings = \'{"method":"guess"}\''],
    ["REPLACE INTO decisions VALUES ('attributes of products', '[{\"column\":7}]')"],
    withStep(last, { screen, next: next.map(() => 0) }),
    withStep(last, { id: whole.steps[0].id }),
    withStep(0, { unsure: 0 }),
    withStep(0, { next: next.with(0, 999) }),
    withStep(0, { screen: { ...screen, question: 999 } }),
    withStep(0, { fallbacks: [{ ...screen, answers: [999] }] }),
  ]) {
    const damaged = altered(path, ...change);
    const before = readFileSync(damaged);
    expect(() => openFinder({ path: damaged })).toThrow(`${damaged} is damaged`);
    expect(readFileSync(damaged).equals(before)).toBe(true);
    expect(readdirSync(dirname(damaged))).toEqual(["shop.asktree"]);
  }
  expect(openFinder({ path: altered(path, "ANALYZE; VACUUM") }).whole).toEqual(whole);
});

test("a finder with any value changed opens, or is called damaged", { timeout: PATIENCE }, async () => {
  const { path, whole, curation } = await trained(tentShop(200));
  const rule = { id: "r", place: "finder", action: "pin", conditions: [{ products: ["winter-solo"] }] };
  const edited = { ...curation, rules: [rule], wording: { [WINTER.question]: { text: "When?", answers: {} } } };
  const file = new Database(path);
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(mangled({ fit: whole, curation: edited }), ({ json }) => {
      const stored = JSON.parse(json);
      file
        .prepare("UPDATE revisions SET fit = ?, curation = ?")
        .run(JSON.stringify(stored.fit ?? null), JSON.stringify(stored.curation ?? null));
      try {
        outlineWithMarks(openFinder({ path }));
        outcomes.add("opened");
      } catch (error) {
        if (!error.message.includes("is damaged")) throw error;
        outcomes.add("damaged");
      }
    }),
    runs(200),
  );
  file.close();
  expect(outcomes.size).toBe(2);
});

test("a fault of Asktree's own is not blamed on the project, and saves nothing", async () => {
  const { path, curation } = await trained(tentShop(200));
  for (const fault of [new TypeError("Ours."), new SyntaxError("Ours.")]) {
    const failing = () => {
      throw fault;
    };
    expect(() => curate({ path }, "Edit", failing)).toThrow(fault);
    expect(errorMessage(fault)).not.toContain("damaged");
  }
  expect(() => curate({ path }, "Edit", () => ({ rules: [{ id: "r" }] }))).toThrow(TypeError);
  expect(openFinder({ path }).curation).toEqual(curation);
});

test("an edit that changes nothing is no step of undo, in whatever order its keys come", async () => {
  const { path } = await trained(tentShop(200));
  curate({ path }, "First", () => ({ look: { radius: 2, accent: "#112233" } }));
  curate({ path }, "Second", () => ({ look: { accent: "#112233", radius: 2 } }));
  expect(historyOf({ path }).undo).toBe("First");
});

const MARKUP = `"'></script></title><img src=x onerror=window.ran=1>{{ ran }}{% ran %}*/ ?><?php ran(); \u2028.`;
const SCRIPT = "javascript:window.ran=1//";
const NAME = `../../${MARKUP}`;

/** A made-up project with markup in each text, and a script or another site in each address and each style. */
async function foreignProject(elsewhere) {
  const { products, shoppers, reviews } = tentShop(200);
  const { path } = await trained(
    {
      products: products.map((product) => ({ ...product, name: product.name + MARKUP, [`fit ${MARKUP}`]: MARKUP })),
      shoppers: shoppers.map(({ shopper_id, season }) => ({ shopper_id, season, [MARKUP]: MARKUP })),
      reviews,
    },
    { finder: NAME },
  );
  const fetching = "url(https://styles.invalid/a.png)";
  curate({ path }, MARKUP, () => ({
    wording: { [WINTER.question]: { text: MARKUP, help: MARKUP, answers: { [WINTER.answer]: MARKUP } } },
    widgetTexts: { unsure: MARKUP },
    languages: [MARKUP, "__proto__"],
    look: {
      accent: fetching,
      background: fetching,
      text: fetching,
      font: `a;background:${fetching}`,
      radius: fetching,
    },
    extras: { shopAddress: SCRIPT, email: { action: SCRIPT, emailField: "email" } },
    tracking: { beacon: SCRIPT },
    pictures: [
      { spot: WINTER, picture: { file: `data:image/../../x;base64,${SCRIPT}` } },
      { spot: { ...WINTER, answer: "is:summer" }, picture: { address: SCRIPT } },
      { spot: { ...WINTER, answer: "is:monsoon" }, picture: { product: "winter-solo" } },
    ],
  }));
  nameVersion({ path }, NAME);
  const choice = JSON.stringify({ to: NAME, hostedAt: SCRIPT, folders: { folder: elsewhere, [NAME]: elsewhere } });
  return altered(
    path,
    `UPDATE products SET url = iif(row % 2, ' ${SCRIPT}', '/p'), image = iif(id = 'winter-solo', '${SCRIPT}', '/api/events');
     INSERT INTO decisions VALUES ('export:1', '${choice.replaceAll("'", "''")}')`,
  );
}

test("another's project runs no script and calls nobody, on any screen or in what is saved from it", async () => {
  const elsewhere = scratchFolder();
  const path = await foreignProject(elsewhere);
  const { page } = await openApp(path);
  const { origin } = new URL(page.url());
  const [outside, blocked] = [[], []];
  await page.route(
    (url) => /^https?:/.test(url.protocol) && url.origin !== origin,
    (route) => outside.push(route.request().url()) && route.abort(),
  );
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && blocked.push(message.text()));
  const expectInert = async () => {
    expect(
      await page.locator("[onerror], [href*='javascript:'], :not(img)[src*='javascript:'], [style*='url(']").count(),
    ).toBe(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  };

  await page.reload();
  await openScreen(page, "Flowchart");
  await page.locator("asktree-finder [data-product]").first().waitFor();
  const saved = [];
  await openPanel(page, "Share");
  for (const name of ["Download the preview", "Download SVG"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    expect(download.suggestedFilename()).not.toMatch(/[/\\]/);
    saved.push(join(scratchFolder(), name.endsWith("SVG") ? "flowchart.svg" : "preview.html"));
    await download.saveAs(saved.at(-1));
  }
  for (const screen of SCREENS) {
    await openScreen(page, screen);
    await page.locator("main :is(h2, table, article, button)").first().waitFor();
    await expectInert();
  }

  await openScreen(page, "Publish");
  const approvals = page.getByRole("checkbox", { name: /may be public$/ });
  await approvals.first().waitFor();
  for (const box of await approvals.all()) await box.click();
  await page.getByRole("button", { name: "Export finder" }).click();
  await page.getByText("Exported", { exact: true }).waitFor();
  expect(readdirSync(elsewhere)).toEqual([]);
  const [site] = readdirSync(join(dirname(path), "shop export"));
  saved.push(join(dirname(path), "shop export", site, "index.html"));

  for (const file of saved) {
    await page.goto(pathToFileURL(file).href);
    await page.getByText("onerror").locator("visible=true").first().waitFor();
    await expectInert();
  }
  expect(outside).toEqual([]);
  // The policy stops what was planted, and nothing that the app itself needs.
  expect(blocked.filter((message) => !message.includes(SCRIPT))).toEqual([]);
});

test("no target takes its names, addresses or styles for code, or writes outside the folder", async () => {
  const path = await foreignProject("/");
  for (const to of TARGETS) {
    const around = scratchFolder();
    exportFinder({ path, to, approve: true }, join(around, "a/b/chosen"));
    expect(Object.keys(filesIn(around)).filter((name) => !name.startsWith("a/b/chosen/"))).toEqual([]);

    const files = Object.entries(unzipped(filesIn(join(around, "a/b/chosen"))));
    const textsOf = (pattern) => files.filter(([name]) => pattern.test(name)).map(([, bytes]) => String(bytes));
    for (const [name] of files) expect(name).toMatch(/^(\w[\w.-]*\/)*\w[\w.-]*$/);
    for (const text of textsOf(/./)) expect(text).not.toMatch(/javascript:window|styles\.invalid/);
    for (const text of textsOf(/\.(html|liquid|php)$/)) expect(text).not.toMatch(/<img src=x|<\?php ran/);
    for (const text of textsOf(/\.php$/)) expect(text.split("*/")).toHaveLength(2);
    for (const text of textsOf(/\.liquid$/)) expect(text).not.toMatch(/{[{%] ran/);
    for (const text of textsOf(/finder[\w-]*\.js$/)) expect(dataIn(text).title).toBe(NAME);
  }
  const picture = "finder.0123456789ab.png";
  const title = `see "${picture}`;
  expect(dataIn(dataScript({ title, pictures: [picture] }, new Set([picture])))).toEqual({
    title,
    pictures: [`https://site.example/${picture}`],
  });
});
