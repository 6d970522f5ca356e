import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { parseAst } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { dependencies, version } from "../../package.json";
import { readModel } from "../../src/main/model/modelFiles.ts";
import { skinShop } from "../needs/skinShop.ts";
import { newPage, openScreen, shownProducts } from "../support/browser.ts";
import { bytesOf, scratchFolder, writeTables } from "../support/files.ts";

const ROOT = join(import.meta.dirname, "../..");
const INSTALL = "npm install --prefer-offline --loglevel=error";
// On Windows the command is a batch file, which cannot be started and stopped like this.
const INSTALLING = { timeout: 600_000, skip: process.platform === "win32" };

/** A user's shell, with the computer's own Node and not the one that npm's scripts get. */
function shellIn(cwd, commands) {
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const env = { ...process.env, PATH: [commands, ...path].join(delimiter), ASKTREE_HOME: cwd };
  return { cwd, env, run: (command) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim() };
}

/** Packs the build that the other tests are using, so it must not be built again. */
function pack(options) {
  const [packed] = Object.values(JSON.parse(execSync(`npm pack --ignore-scripts --json ${options}`, { cwd: ROOT })));
  return packed;
}

async function walkThrough({ cwd, env, run }) {
  const { products, reviews } = skinShop();
  writeTables(cwd, { products });
  writeFileSync(join(cwd, "reviews.zip"), zipSync({ "reviews.csv": bytesOf(reviews) }));
  run("asktree import shop.asktree products.csv reviews.zip");
  const model = readModel();
  if (model) run(`asktree model "${model.folder}"`);
  expect(JSON.parse(run("asktree match shop.asktree Matte")).products[0]).toMatch(/^matte/);
  run("asktree train shop.asktree");
  expect(run("asktree show shop.asktree")).toMatch(/oily skin/i);
  run("asktree export shop.asktree --out finder");

  const page = await newPage();
  await page.goto(pathToFileURL(join(cwd, "finder/index.html")).href);
  await page.getByText(/oily skin/i).click();
  await page.getByRole("button", { name: "Next" }).click();
  await expect.poll(async () => (await shownProducts(page))[0]).toMatch(/^matte/);

  const app = spawn("asktree", ["open", "--no-open"], { cwd, env });
  onTestFinished(async () => {
    if (app.kill()) await once(app, "exit");
  });
  await page.goto(String(await once(app.stdout, "data")).trim());
  await page.getByRole("button", { name: "Try the sample shop" }).click();
  await openScreen(page, "Flowchart");
  expect(await page.getByRole("article", { name: "Start" }).textContent()).toContain("100% of shoppers");
}

test("the package holds the command, the whole build and its licences, and nothing else", () => {
  const built = globSync(["out/main/**/*.*", "out/renderer/**/*.*", "resources/library/*.yaml"], { cwd: ROOT });
  const packed = pack("--dry-run").files.map(({ path }) => join(path));
  expect(packed.toSorted()).toEqual(["README.md", join("bin/asktree.js"), "package.json", ...built].toSorted());
  expect(readFileSync(join(ROOT, "out/main/licences.md"), "utf8")).toContain("## papaparse");
  expect(readFileSync(join(ROOT, "out/renderer/licences.md"), "utf8")).toContain("SIL Open Font License");
});

test("its dependencies are exactly the packages that the built code imports", () => {
  const imported = globSync(join(ROOT, "out/main/*.js"))
    .flatMap((chunk) => parseAst(readFileSync(chunk, "utf8")).body)
    .flatMap(({ source }) => source?.value ?? [])
    .filter((name) => !name.startsWith(".") && !isBuiltin(name));
  expect(new Set(imported)).toEqual(new Set(["electron", ...Object.keys(dependencies)]));
});

test("installed from its tarball, it imports, trains, exports and opens", INSTALLING, async () => {
  const folder = scratchFolder();
  const shell = shellIn(folder, join(folder, "bin"));
  shell.run(`${INSTALL} --global --prefix . ./${pack(`--pack-destination "${folder}"`).filename}`);
  expect(shell.run("asktree --version")).toBe(version);
  await walkThrough(shell);
});

test("installed from a git URL, it does the same", INSTALLING, async ({ skip }) => {
  skip(process.env.MODE !== "release", "It builds the last commit afresh: run `npm run test:install`.");
  const folder = join(scratchFolder(), "my shop");
  mkdirSync(folder);
  const shell = shellIn(folder, join(folder, "node_modules/.bin"));
  shell.run(`${INSTALL} --prefix . "git+${pathToFileURL(ROOT).href}"`);
  expect(shell.run("asktree --version")).toBe(version);
  await walkThrough(shell);
});
