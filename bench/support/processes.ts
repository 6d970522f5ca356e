import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Time } from "./timing.ts";

const BIN = join(import.meta.dirname, "../../bin/asktree.js");
const PROBED = ["--import", import.meta.resolve("./probe.js")];

/** So far: processor time and peak memory. Since the last asking: the longest that the main thread was held. */
type Usage = { cpu: number; megabytes: number; held: Time };

export type RunningApp = Awaited<ReturnType<typeof launchApp>>;

/** Runs a script in a process of its own, so that its peak memory is its own. */
export function measureScript(...words: string[]): Time & { megabytes: number } {
  const began = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, [...PROBED, ...words], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${words.join(" ")}: ${String(stderr)}`);
  return { wall: performance.now() - began, ...JSON.parse(String(output[3])) };
}

export function asktree(...words: string[]) {
  return measureScript(BIN, ...words);
}

export async function launchApp(home: string, ...project: string[]) {
  const app = spawn(process.execPath, [...PROBED, BIN, "open", ...project, "--no-open"], {
    env: { ...process.env, ASKTREE_HOME: home },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const ended = once(app, "exit");
  const [stdout, stderr] = [app.stdout, app.stderr && text(app.stderr)];
  const address = stdout && (await stdout[Symbol.asyncIterator]().next()).value;
  if (!address) throw new Error(`The app did not start: ${await stderr}`);
  return {
    address: String(address).trim(),
    async usage(): Promise<Usage> {
      app.send("usage");
      return (await once(app, "message"))[0];
    },
    async [Symbol.asyncDispose]() {
      app.kill();
      await ended;
    },
  };
}
