import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { importTables, quietly } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { contentOf, fixture, folderState } from "../store/files.ts";
import { projectIn, TASKS } from "./victimTasks.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";

const KILLS_EACH = 15;
const WRITING_KILLS = 9;

/** "changing" is inside an open transaction; "writing" is inside a commit, a checkpoint, or a file's write or move. */
const PHASES = ["writing", "changing", "writing", "computing", "writing"];

const built = mkdtempSync(join(tmpdir(), "asktree-victim-"));
afterAll(() => rmSync(built, { recursive: true }));
// Bundled, it starts in a fraction of the time.
beforeAll(async () => {
  const root = join(import.meta.dirname, "../..");
  for (const name of ["node_modules", "resources"]) symlinkSync(join(root, name), join(built, name), "junction");
  // It says where the library is.
  copyFileSync(join(root, "package.json"), join(built, "package.json"));
  await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true, external: ["better-sqlite3", "wink-nlp", "wink-eng-lite-web-model"] },
    build: { ssr: join(import.meta.dirname, "victim.ts"), outDir: join(built, "out") },
  });
});

const perform = async (task, folder) => (await TASKS[task]())(folder);

async function trainedIn(folder) {
  importTables(projectIn(folder).path, tentShop(300));
  await train(projectIn(folder), quietly);
}

const SCENARIOS = [
  ["a first import", "import", (folder) => writeTables(folder, tentShop(1000))],
  [
    "a later import",
    "import",
    async (folder) => {
      await trainedIn(folder);
      writeTables(folder, tentShop(1000, 2));
    },
  ],
  ["training", "train", trainedIn],
  ["a rewording", "reword", trainedIn],
  ["a shape edit", "reshape", trainedIn],
  [
    "an undo",
    "undo",
    async (folder) => {
      await trainedIn(folder);
      await perform("reshape", folder);
    },
  ],
  ["a migration", "open", (folder) => fixture(1, projectIn(folder).path)],
  [
    "an export",
    "export",
    async (folder) => {
      await trainedIn(folder);
      await run("export", folder);
      await perform("reshape", folder);
      changeTracking(projectIn(folder), { cart: true });
    },
  ],
];

/** Gives the phases that the process entered. With a `kill`, it is killed `after` ms into the phase of that number. */
async function run(task, folder, kill) {
  const child = spawn(process.execPath, [join(built, "out/victim.js"), task, folder, String(kill?.phase)], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  // A process that is killed before it has read from this pipe resets it.
  child.stdio[3].on("error", ({ code }) => expect(code).toBe("ECONNRESET"));
  const closed = once(child, "close");
  const entered = [];
  for await (const line of createInterface(child.stdout)) {
    const [name, at] = line.split(" ");
    if (entered.push({ name, at: Number(at) }) - 1 !== kill?.phase) continue;
    if (kill.after > 0) {
      child.stdio[3].write("\n");
      // Timers are too coarse: a write takes less than a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, kill.after);
    }
    child.kill("SIGKILL");
  }
  const [code] = await closed;
  expect(kill !== undefined || code === 0).toBe(true);
  return entered;
}

function stateOf(folder) {
  const [{ path }, site] = [projectIn(folder), join(folder, "site")];
  const served = existsSync(site) && Object.entries(folderState(site)).filter(([name]) => !name.startsWith("."));
  return { project: existsSync(path) && contentOf(path), site: JSON.stringify(served) };
}

/** What only a write that was under way leaves on the disk. */
function isHalfDone(folder) {
  return readdirSync(folder, { recursive: true }).some(
    (name) =>
      name.includes(".asktree-") &&
      (!/-(wal|shm)$/.test(name) || (name.endsWith("-wal") && statSync(join(folder, name)).size > 0)),
  );
}

test.each(SCENARIOS)(`%s, killed ${KILLS_EACH} times, leaves the old state or the new`, async (name, task, prepare) => {
  const random = seededRandom(SCENARIOS.findIndex(([each]) => each === name) + 1);
  const start = scratchFolder();
  await prepare(start);
  const fresh = () => {
    const folder = scratchFolder();
    cpSync(start, folder, { recursive: true });
    return folder;
  };
  const finished = fresh();
  const whole = await run(task, finished);
  const [before, after] = [stateOf(fresh()), stateOf(finished)];
  expect(after).not.toEqual(before);
  const spans = whole.slice(0, -1).map((span, phase) => ({ ...span, phase, ms: whole[phase + 1].at - span.at }));

  const counts = { computing: 0, changing: 0, writing: 0, midway: 0, halfDone: 0, old: 0, new: 0, late: 0 };
  for (let kills = 0; kills < KILLS_EACH; kills++) {
    const wanted = PHASES[kills % PHASES.length];
    const among = spans.filter((span) => span.name === wanted);
    // The kills are spread over the writes, from first to last.
    const turn = Math.round((counts.writing * (among.length - 1)) / (WRITING_KILLS - 1));
    const { phase, ms } = wanted === "writing" ? among[turn] : pick(random, among);
    // A kill that comes too late for its phase is checked like the others, but does not count: it is tried again sooner.
    for (const share of [random(), random() / 4, 0]) {
      const folder = fresh();
      const landed = (await run(task, folder, { phase, after: share * ms })).length - 1;
      const halfDone = isHalfDone(folder);
      const state = await checkSurvivor(folder);
      if (landed === phase) {
        counts[wanted]++;
        counts[state.project === before.project || state.site !== after.site ? "old" : "new"]++;
        counts.midway += Number(share > 0);
        counts.halfDone += Number(halfDone);
        break;
      }
      counts.late++;
    }
  }
  console.info(name, JSON.stringify(counts));
  expect(counts).toMatchObject({ writing: WRITING_KILLS, changing: 3, computing: 3 });
  expect(counts.halfDone).toBeGreaterThanOrEqual(3);
  expect(Math.min(counts.midway, counts.old)).toBeGreaterThan(0);
  // These two turn from old to new in their very last step.
  expect(counts.new > 0 || name === "a first import" || name === "an export").toBe(true);

  async function checkSurvivor(folder) {
    const { path } = projectIn(folder);
    const state = stateOf(folder);
    expect([before.project, after.project]).toContain(state.project);
    expect([before.site, after.site]).toContain(state.site);
    expect(state.project && summarise(path).counts.products).not.toBe(0);
    const named = (pattern) => Object.entries(folderState(folder)).filter(([file]) => pattern.test(file));
    expect(named(/-(wal|shm|journal)$/)).toEqual([]);
    const backups = task === "open" ? [["shop.asktree.format-1.bak", folderState(start)["shop.asktree"]]] : [];
    expect(named(/\.bak$/)).toEqual(backups);
    // Whatever it left, the same task can be done again. An export holds its own code, so only the same build repeats it.
    if (state.site !== after.site) await run(task, folder);
    else if (state.project === before.project) await perform(task, folder);
    expect(stateOf(folder)).toEqual(after);
    return state;
  }
});
