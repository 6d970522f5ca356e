import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./files.ts";

const BIN = join(import.meta.dirname, "../../bin/asktree.js");

export function asktree(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], { encoding: "utf8" });
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

/** For a command that needs a server of this process to go on answering. It throws if the command fails. */
export function asktreeAlongside(...words) {
  return promisify(execFile)(process.execPath, [BIN, ...words]);
}

/** Starts the built app with a home of its own, for the length of the test. */
export async function serveApp(...words) {
  const home = scratchFolder();
  const server = spawn(process.execPath, [BIN, "open", "--browser", "--no-open", ...words], {
    env: { ...process.env, ASKTREE_HOME: home },
  });
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  const [printed] = await once(server.stdout, "data");
  return { home, address: String(printed).trim() };
}
