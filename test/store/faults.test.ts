import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { changeProject } from "../../src/main/store/project.ts";
import { accessibilityFaults, newPage } from "../support/browser.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { approved, newPath, projectOf, query, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { commandUnder, roomFor, serveUnder, UNPRIVILEGED } from "./conditions.ts";
import { fixture, folderState } from "./files.ts";

const PAGE = 4096;
const REWORDING = { spot: { part: "text", question: "shopper:season" }, text: "When do you camp?" };

function asktreeUnder(condition, ...words) {
  const [command, ...rest] = commandUnder(condition, ...words);
  return spawnSync(command, rest, { encoding: "utf8" });
}

function importing(path, shoppers = 20) {
  const files = writeTables(scratchFolder(), tentShop(shoppers, 2));
  return ["import", path, ...Object.entries(files).flatMap(([role, file]) => [`--${role}`, file])];
}

/** Each command must fail with one line that names the file and the cause, and leave the folder as it was. */
function expectRefused(path, cause, commands, condition = [], folder = dirname(path)) {
  const before = folderState(folder);
  for (const words of commands) {
    const { status, stderr } = asktreeUnder(condition, ...words);
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
    expect(stderr).toContain(path);
    expect(status).toBe(1);
    expect(folderState(folder)).toEqual(before);
  }
}

function overwrite(path, at, length) {
  writeFileSync(path, readFileSync(path).fill(0xab, at, at + length));
}

function forbidWriting(target) {
  const { mode } = statSync(target);
  chmodSync(target, mode & ~0o222);
  onTestFinished(() => chmodSync(target, mode));
}

const pageOf = (path, table) => query(path, `SELECT rootpage - 1 FROM sqlite_schema WHERE name = '${table}'`)[0][0];

const BAD_FILES = [
  ["a text file", /is not an Asktree project/, (path) => writeFileSync(path, "product_id,name\n".repeat(99))],
  [
    "another program's database",
    /is not an Asktree project/,
    (path) => new Database(path).exec("PRAGMA application_id = 7").close(),
  ],
  ["a newer project", /newer Asktree/, (path) => new Database(path).exec("PRAGMA user_version = 99").close()],
  ["a project cut at a page", /damaged or cut short/, (path) => truncateSync(path, 9 * PAGE)],
  ["a project cut in its first page", /damaged or cut short/, (path) => truncateSync(path, 200)],
  ["a project without its last byte", /damaged or cut short/, (path) => truncateSync(path, statSync(path).size - 1)],
  ["a project with a page spoilt", /damaged/, (path) => overwrite(path, pageOf(path, "products") * PAGE, PAGE)],
  ["an older project, cut short", /damaged or cut short/, (path) => truncateSync(fixture(1, path), 9 * PAGE)],
];

test.each(BAD_FILES)("%s is refused on the command line, and left as it was", (_, cause, spoil) => {
  const path = projectOf(tentShop(50));
  spoil(path);
  expectRefused(path, cause, [["info", path], importing(path)]);
});

test("the app refuses each of them in the same words, and shows them", async () => {
  const { call, page } = await serveUnder([], { page: await newPage() });
  for (const [, cause, spoil] of BAD_FILES) {
    const path = projectOf(tentShop(50));
    spoil(path);
    const before = folderState(dirname(path));
    const { status, text } = await call("POST", "/open", { path });
    expect([status, text.startsWith(path)]).toEqual([400, true]);
    expect(text).toMatch(cause);
    expect(folderState(dirname(path))).toEqual(before);
  }

  const path = projectOf(tentShop(50));
  await call("POST", "/open", { path });
  truncateSync(path, 9 * PAGE);
  await page.reload();
  await page.getByRole("button", { name: /^shop/ }).click();
  await page.getByRole("alert").getByText(`${path} is damaged or cut short`).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("nothing is written into a project that is damaged where the change would not look", () => {
  const path = projectOf(tentShop(50));
  overwrite(path, pageOf(path, "erased") * PAGE, PAGE);
  expectRefused(path, /damaged/, [["train", path]]);
});

test("damage inside a stored value is called damage", async () => {
  const { path } = await trained(tentShop(50));
  overwrite(path, readFileSync(path).lastIndexOf('"maxQuestions"'), 3);
  expectRefused(path, /damaged/, [["show", path]]);
});

test("another program's log is not folded into its database", () => {
  const [theirs, path] = [newPath(), newPath()];
  const running = new Database(theirs).exec("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)");
  for (const ending of ["", "-wal"]) copyFileSync(theirs + ending, path + ending);
  running.close();
  const before = folderState(dirname(path));
  expect(asktree(...importing(path)).stderr).toContain("is not an Asktree project");
  expect(folderState(dirname(path))).toMatchObject(before);
});

test("the log of a deleted project is not laid over a new one of its name", () => {
  const [old, path] = [projectOf(tentShop(50)), newPath()];
  const running = new Database(old).exec("DELETE FROM reviews");
  copyFileSync(`${old}-wal`, `${path}-wal`);
  running.close();
  expect(asktree(...importing(path, 20)).status).toBe(0);
  expect(query(path, "SELECT count(*) FROM reviews")).toEqual([[20]]);
});

test("SQLite's own word for a full disk is put plainly", () => {
  const path = projectOf(tentShop(10));
  const fill = (project) =>
    project.exec("PRAGMA max_page_count = 1; INSERT INTO decisions VALUES ('big', hex(zeroblob(99999)))");
  expect(() => changeProject(path, fill)).toThrow(`There is no room on the disk for ${path}`);
});

describe.skipIf(process.platform === "win32")("with no room", () => {
  test.each([0, 40_000])("of %i bytes, changes are refused, and the project can still be read", async (bytes) => {
    const { path } = await trained(tentShop(300));
    const before = folderState(dirname(path));
    expect(asktreeUnder(roomFor(bytes), "show", path).stdout).toBe(asktree("show", path).stdout);
    expect(folderState(dirname(path))).toEqual(before);
    expectRefused(path, /no room on the disk/, [importing(path, 3000)], roomFor(bytes));
    const missing = newPath();
    expectRefused(missing, /no room on the disk/, [importing(missing)], roomFor(bytes));
  });

  test("an older project is not migrated, since it cannot be backed up", () => {
    const path = fixture(1);
    expectRefused(path, /no backup could be made.*no room/, [["info", path], importing(path)], roomFor(40_000));
  });

  test("to fold the log in, the change is kept all the same, and a notice says where", () => {
    const path = projectOf(tentShop(10_000));
    const tables = { reviews: [{ shopper_id: "s1", product_id: "winter-solo", text: "Warm. ".repeat(3000) }] };
    const { reviews } = writeTables(scratchFolder(), tables);
    const { status, stderr } = asktreeUnder(roomFor(statSync(path).size + 1024), "import", path, "--reviews", reviews);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/saved, but the disk is full.*shop\.asktree-wal/)]);
    expect(query(path, "SELECT count(text) FROM reviews")).toEqual([[1]]);
    expect(Object.keys(folderState(dirname(path)))).toEqual(["shop.asktree"]);
  });

  test("the app shows the project, and says why an edit was not saved", async () => {
    const { path } = await trained(tentShop(300));
    const before = folderState(dirname(path));
    const { call } = await serveUnder(roomFor(0), { path });
    expect((await call("GET", "/projects/1/finder")).status).toBe(200);
    expect((await call("POST", "/projects/1/wording", REWORDING)).text).toContain(`no room on the disk for ${path}`);
    expect(folderState(dirname(path))).toEqual(before);
  });
});

describe.skipIf(process.platform === "win32").each([
  ["file", (path) => path, /asktree is read-only/],
  ["folder", dirname, /its folder is read-only/],
])("a read-only %s", (_, partOf, cause) => {
  test("refuses changes, but can be read and exported, even in an older format", async () => {
    for (const path of [approved((await trained(tentShop(300))).path), fixture(1)]) {
      forbidWriting(partOf(path));
      const before = folderState(dirname(path));
      expectRefused(path, cause, [importing(path), ["train", path]], UNPRIVILEGED);
      const out = scratchFolder();
      expect(asktreeUnder(UNPRIVILEGED, "export", path, "--out", out).status).toBe(0);
      expect(folderState(out)).toHaveProperty(["finder.js"]);
      expect(folderState(dirname(path))).toEqual(before);
    }
  });

  test("is the same in the app", async () => {
    const path = approved((await trained(tentShop(300))).path);
    forbidWriting(partOf(path));
    const before = folderState(dirname(path));
    const { call } = await serveUnder(UNPRIVILEGED, { path });
    expect((await call("POST", "/projects/1/wording", REWORDING)).text).toMatch(cause);
    const exported = await call("POST", "/projects/1/export", { to: "folder", folder: scratchFolder() });
    expect(exported).toEqual({ status: 200, text: expect.stringContaining("finder.js") });
    expect(folderState(dirname(path))).toEqual(before);
  });
});

test.skipIf(process.platform === "win32")("an export says so if its folder is full or read-only", async () => {
  const path = approved((await trained(tentShop(300))).path);
  const out = scratchFolder();
  const exporting = ["export", path, "--out", out];
  expectRefused(out, /is full/, [exporting], roomFor(2000), out);
  forbidWriting(out);
  expectRefused(out, /is read-only/, [exporting], UNPRIVILEGED, out);
});

describe.skipIf(process.platform === "win32")("the app runs although its preferences", () => {
  test.each([
    ["folder is a file", (home) => writeFileSync(home, "")],
    ["folder is read-only", (home) => mkdirSync(home, { mode: 0o555 })],
    [
      "file is damaged",
      (home) => {
        mkdirSync(home);
        writeFileSync(join(home, "preferences.sqlite"), "x".repeat(PAGE));
      },
    ],
  ])("%s", async (_, spoil) => {
    const home = join(scratchFolder(), "home");
    spoil(home);
    const { call } = await serveUnder(UNPRIVILEGED, { path: projectOf(tentShop(10)), home });
    expect(JSON.parse((await call("GET", "/home")).text).recent).toMatchObject([{ name: "shop" }]);
    expect((await call("GET", "/projects/1")).status).toBe(200);
  });
});
