#!/usr/bin/env node
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// better-sqlite3 needs Node-API 10 and crashes without it, and the code uses the built-ins of Node 24.
if (Number.parseInt(process.versions.node) >= 24) await import("../out/main/cli.js");
else runOnOwnNode();

function runOnOwnNode() {
  const require = createRequire(import.meta.url);
  const ending = `-${process.platform === "win32" ? "win" : process.platform}-${process.arch}`;
  const name = Object.keys(require("../package.json").optionalDependencies).find((own) => own.endsWith(ending));
  let node;
  try {
    const manifest = require.resolve(`${name}/package.json`);
    node = join(dirname(manifest), require(manifest).bin.node);
  } catch {
    console.error(`asktree: Node 24 or later is needed, and this is Node ${process.versions.node}.`);
    process.exit(1);
  }
  const child = spawn(node, process.argv.slice(1), { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
