// Does one task and says on its standard output whenever it passes into another phase, so that a test can kill it in one.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import Database from "better-sqlite3";
import { TASKS } from "./victimTasks.ts";

const [task, folder, pauseAt] = process.argv.slice(2);
let passed = 0;
let phase = "computing";
let committed = false;

function enter(next) {
  fs.writeSync(1, `${(phase = next)} ${performance.now()}\n`);
  // Not the standard input: a library that touches it makes it stop blocking.
  if (passed++ === Number(pauseAt)) fs.readSync(3, Buffer.alloc(1));
}

/** `phases` gives the phase during a call and the one after it, or nothing for a call of no interest. */
function watch(owner, name, phases) {
  const original = owner[name];
  owner[name] = function (...given) {
    const [during, after = phase] = (phase !== "writing" && phases(this, ...given)) || [];
    if (during) enter(during);
    try {
      return original.apply(this, given);
    } finally {
      if (during) enter(after);
    }
  };
}

watch(Object.getPrototypeOf(new Database().prepare("SELECT 1")), "run", ({ source, database }) => {
  committed ||= source === "COMMIT" && phase === "changing";
  if (source === "COMMIT") return phase === "changing" && ["writing", "computing"];
  // So that a small shop spills unfinished pages onto the disk, as a large one does.
  if (source.startsWith("BEGIN")) database.pragma("cache_size = 8");
  return source === "BEGIN IMMEDIATE" && ["computing", "changing"];
});
watch(Database.prototype, "pragma", (_, source) => /wal/i.test(source) && ["writing"]);
watch(Database.prototype, "close", () => {
  const folding = committed;
  committed = false;
  return folding && ["writing"];
});
for (const name of ["writeFileSync", "renameSync", "linkSync"]) watch(fs, name, () => ["writing"]);
syncBuiltinESMExports();

const work = await TASKS[task]();
enter("computing");
await work(folder);
enter("done");
