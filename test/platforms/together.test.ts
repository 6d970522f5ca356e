import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { BUSY_STATUS, retryWhenBusy } from "../../src/main/server/retryWhenBusy.ts";
import { changeProject, BUSY_TIMEOUT_MS } from "../../src/main/store/project.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { saveRule } from "../../src/main/usecases/rules.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { accept, propose } from "../../src/main/usecases/train.ts";
import { reword } from "../../src/main/usecases/wording.ts";
import { accessibilityFaults, newPage, openScreen } from "../support/browser.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { newPath, query, quietly, trained } from "../support/project.ts";
import { openPanel, stepCard } from "../support/studio.ts";
import { tentShop } from "../support/tentShop.ts";
import { lineSaying, SEASON, type } from "../support/wording.ts";
import { commandUnder, serveUnder } from "../store/conditions.ts";
import { fixture, folderState } from "../store/files.ts";

const OK = { status: 200, text: "null" };
const BOOST = { action: "boost", place: "finder", conditions: [{ products: ["winter-solo"] }] };

function asktreeBeside(...words) {
  const [command, ...rest] = commandUnder([], ...words);
  return promisify(execFile)(command, rest);
}

const shoppersFile = (id) =>
  writeTables(scratchFolder(), { shoppers: [{ shopper_id: id, season: "winter" }] }).shoppers;

/** Holds the project as a long import does, until the result is called. */
function hold(path) {
  const holder = new Database(path).exec("BEGIN IMMEDIATE");
  onTestFinished(() => void holder.close());
  return () => holder.close();
}

test("two apps and the command line write at once, and every change is kept", async () => {
  const { path } = await trained(tentShop(300));
  const apps = await Promise.all([serveUnder([], { path }), serveUnder([], { path })]);
  let importing = true;
  const imports = Promise.all(
    range(4).map((n) => asktreeBeside("import", path, "--shoppers", shoppersFile(`new${n}`))),
  );
  const edits = apps.map(async ({ call }, app) => {
    const texts = [];
    for (let more = true; more; more = importing || texts.length < 20) {
      texts.push(`${app} ${texts.length}`);
      expect(await call("POST", "/projects/1/wording/accept", { texts: texts.slice(-1) })).toEqual(OK);
    }
    return texts;
  });
  await imports.finally(() => (importing = false));
  const sent = (await Promise.all(edits)).flat();
  expect(openFinder({ path }).curation.accepted.toSorted()).toEqual(sent.toSorted());
  expect(summarise(path).counts.shoppers).toBe(304);
});

test("first imports that race all end up in one project", async () => {
  const path = newPath();
  const { products } = writeTables(scratchFolder(), tentShop(1));
  const many = (n) => range(3000).map((row) => ({ shopper_id: `${n}-${row}`, season: "winter" }));
  const files = range(3).map((n) => writeTables(scratchFolder(), { shoppers: many(n) }).shoppers);
  await Promise.all(files.map((file) => asktreeBeside("import", path, "--products", products, "--shoppers", file)));
  expect(summarise(path).counts.shoppers).toBe(9000);
  expect(readdirSync(dirname(path))).toEqual(["shop.asktree"]);
});

test("of processes that race to migrate, one makes the backup and says where it is", async () => {
  const path = fixture(1);
  const original = folderState(dirname(path))["shop.asktree"];
  const runs = await Promise.all(range(4).map(() => asktreeBeside("info", path, "--json")));
  expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
  expect(runs.map(({ stderr }) => stderr).filter(Boolean)).toEqual([expect.stringContaining(`${path}.format-1.bak`)]);
  summarise(path);
  expect(folderState(dirname(path))).toEqual({
    "shop.asktree": expect.any(String),
    "shop.asktree.format-1.bak": original,
  });
});

test("a backup never replaces an earlier one", () => {
  const path = fixture(1);
  const original = folderState(dirname(path))["shop.asktree"];
  writeFileSync(`${path}.format-1.bak`, "An earlier backup");
  summarise(path);
  expect(readFileSync(`${path}.format-1.bak`, "utf8")).toBe("An earlier backup");
  expect(folderState(dirname(path))["shop.asktree.format-1-2.bak"]).toBe(original);
});

test("edits during a long import wait their turn, in order, while the app goes on answering", async () => {
  const { path } = await trained(tentShop(300));
  const { call } = await serveUnder([], { path });
  const sheet = new FormData();
  sheet.set(
    "file",
    new File([(await call("GET", "/projects/1/wording/sheet")).text.replace("Winter", "Snow")], "a.csv"),
  );
  const release = hold(path);
  const answered = [];
  const edits = [];
  for (const text of ["First", "Second", "Third"]) {
    edits.push(call("POST", "/projects/1/wording", { spot: SEASON, text }).finally(() => answered.push(text)));
    for (const route of ["/finder", "/wording"]) expect((await call("GET", `/projects/1${route}`)).status).toBe(200);
  }
  const upload = call("POST", "/projects/1/wording/sheet", sheet);
  await call("GET", "/projects/1");
  expect(answered).toEqual([]);
  release();
  expect(await Promise.all(edits)).toEqual([OK, OK, OK]);
  expect((await upload).status).toBe(200);
  expect(openFinder({ path }).curation.wording[SEASON.question].text).toBe("Third");
});

test("an edit that has waited too long is refused, and says why", async () => {
  const { path } = await trained(tentShop(50));
  const app = new Hono();
  app
    .use(retryWhenBusy(app.fetch))
    .post("/", (c) => c.json(changeProject(path, () => null)))
    .onError((error, c) => c.text(error.message, BUSY_STATUS));
  hold(path);
  vi.useFakeTimers({ toFake: ["Date"] });
  const hurrying = setInterval(() => vi.setSystemTime(Date.now() + BUSY_TIMEOUT_MS / 4), 20);
  onTestFinished(() => {
    clearInterval(hurrying);
    vi.useRealTimers();
  });
  expect(await (await app.request("/", { method: "POST" })).text()).toContain(`${path} is busy`);
});

test("a whole thing is not saved over what another window made of it", async () => {
  const { path } = await trained(tentShop(300));
  const { call } = await serveUnder([], { path });
  const post = (route, body) => call("POST", `/projects/1${route}`, body);
  const persona = { name: "Ann", replies: [], top: 4, shows: ["winter-solo"], hides: [] };
  await post("/rules/save", { rule: BOOST });
  await post("/rules/personas/save", { persona });
  const { rules, personas } = openFinder({ path }).curation;
  const tag = { id: "tag:warm", name: "Warm" };
  const rows = [{ below: 170, sizes: ["S"] }, { sizes: ["L"] }];
  const translation = { spot: SEASON, language: "fr", source: "What is your season?" };
  const edits = {
    "/rules/save": (n) => ({ was: rules[0], rule: { ...rules[0], strength: ["slight", "strong"][n] } }),
    "/rules/personas/save": (n) => ({ was: personas[0], persona: { ...personas[0], top: 5 + n } }),
    "/catalog/sizes": (n) => ({ was: null, type: "", chart: { measure: `Height ${n}`, unit: "cm", rows } }),
    "/needs/choices": (n) => ({ was: [tag], tags: [{ ...tag, label: `Cosy ${n}` }] }),
    "/look/extras": (n) => ({ was: null, extras: { email: { action: "https://a.example/", emailField: `e${n}` } } }),
    "/wording/languages": (n) => ({ was: ["en"], languages: ["en", ["fr", "de"][n]] }),
    "/wording/translations": (n) => ({ was: "", translations: [{ ...translation, text: `Saison ${n}` }] }),
    "/wording": (n) => ({ was: translation.source, spot: SEASON, text: `Season ${n}` }),
  };
  for (const [route, edit] of Object.entries(edits)) {
    expect([route, await post(route, edit(0))]).toEqual([route, OK]);
    const saved = folderState(dirname(path));
    expect([route, (await post(route, edit(1))).text]).toEqual([route, expect.stringMatching(/^Another window/)]);
    expect(folderState(dirname(path))).toEqual(saved);
  }

  // These are saved a setting at a time.
  for (const look of [{ radius: 3 }, { accent: "#123456" }]) await post("/look", { look });
  for (const tracking of [{ ga4: true }, { cart: true }]) await post("/visits/tracking", tracking);
  for (const weights of [{ bags: 0.15 }, { shopper: 0.35 }]) await post("/cases/weights", weights);
  expect(openFinder({ path }).curation).toMatchObject({
    look: { radius: 3, accent: "#123456" },
    tracking: { ga4: true, cart: true },
  });
  const [[weights]] = query(path, "SELECT decision FROM decisions WHERE topic = 'case weights'");
  expect(JSON.parse(weights)).toMatchObject({ bags: 0.15, shopper: 0.35 });
});

test("what was learned is not saved over an edit or a setting that came meanwhile", async () => {
  const { path } = await trained(tentShop(300));
  for (const meanwhile of [
    async () => reword({ path }, { spot: SEASON, text: "When?" }),
    () => asktreeBeside("train", path, "--max-questions", "4"),
  ]) {
    const proposal = await propose({ path }, quietly);
    await meanwhile();
    expect(() => accept(path, proposal)).toThrow(/changed meanwhile/);
  }
});

test("nothing that the app or its workers remember outlives another process's change", async () => {
  const { path } = await trained(tentShop(300));
  const step = openFinder({ path }).fit.steps[0].id;
  const questions: [method: string, route: string, body?: object][] = [
    ...["", "/finder", "/cases", "/cases/companions", "/export/contents", "/shape/effect", "/shape/trims"].map(
      (route): [string, string] => ["GET", route],
    ),
    ["GET", `/shape/questions?step=${step}`],
    ["GET", "/insight/products?search=tent"],
    ["GET", "/insight/reach?product=winter-solo"],
    ["GET", "/data/page?table=shoppers&from=0&count=5&sort=season"],
    ["POST", "/insight/weights", { replies: [] }],
    ["POST", "/insight/replay", { shopper: { id: "s1" } }],
  ];
  const askAll = ({ call }) =>
    Promise.all(questions.map(([method, route, body]) => call(method, `/projects/1${route}`, body)));
  const warm = await serveUnder([], { path });
  let before = await askAll(warm);
  expect(before.map(({ status }) => status)).toEqual(questions.map(() => 200));

  const other = tentShop(600, 2);
  const files = writeTables(scratchFolder(), { ...other, products: other.products.slice(1), reviews: other.reviews });
  for (const change of [
    () => asktreeBeside("import", path, ...Object.entries(files).flatMap(([role, file]) => [`--${role}`, file])),
    async () => {
      await asktreeBeside("train", path, "--max-questions", "1");
      saveRule({ path }, { ...BOOST, action: "exclude", conditions: [{ products: ["monsoon-solo"] }] });
    },
  ]) {
    await change();
    const after = await askAll(warm);
    expect(after).not.toEqual(before);
    expect(after).toEqual(await askAll(await serveUnder([], { path })));
    before = after;
  }
});

test("two windows show each other's edits, neither saves over the other's, and both tell of the backup", async () => {
  const path = fixture(1);
  const { page: first } = await serveUnder([], { path, page: await newPage() });
  await openScreen(first, "Flowchart");
  await stepCard(first, "Start").waitFor();
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const page of [first, second]) await page.getByText(`${path}.format-1.bak`).waitFor();
  expect(await accessibilityFaults(second)).toEqual([]);
  await second.getByRole("button", { name: "Close this notice" }).click();

  for (const page of [first, second]) await openScreen(page, "Wording and languages");
  const [mine, theirs] = [first, second].map((page) => page.getByRole("textbox", { name: /Summer/ }).first());
  await mine.fill("In the sun");
  await type(theirs, "In the heat");
  await expect.poll(() => lineSaying(path, "In the heat")).toBeDefined();
  await mine.press("Enter");
  await first.getByText("Another window has changed this text").waitFor();
  await mine.press("Escape");
  await expect.poll(() => mine.inputValue()).toBe("In the heat");
  await type(mine, "In the sun");
  await expect.poll(() => theirs.inputValue()).toBe("In the sun");

  // Another screen is open by the time that it fails.
  await mine.fill("Too late");
  reword({ path }, { spot: lineSaying(path, "In the sun").spot, text: "In July" });
  const release = hold(path);
  await first.getByRole("link", { name: "Flowchart" }).click();
  await stepCard(first, "Start").waitFor();
  release();
  await first.getByRole("dialog").getByText("Another window has changed this text").waitFor();
  await first.keyboard.press("Escape");

  saveRule({ path }, BOOST);
  for (const page of [first, second]) {
    await page.getByRole("link", { name: "Flowchart" }).click();
    await (await openPanel(page, "Rules")).getByRole("button", { name: /^Change/ }).click();
  }
  await second.getByRole("dialog").getByText("Show first", { exact: true }).click();
  await second.getByRole("button", { name: "Save rule" }).click();
  await second.getByRole("dialog").waitFor({ state: "hidden" });
  await first.getByRole("button", { name: "Save rule" }).click();
  await first.getByText("Another window has changed this rule").waitFor();
  expect(openFinder({ path }).curation.rules).toMatchObject([{ action: "pin" }]);
});
