import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import open from "open";
import { startServer } from "../server/server.ts";
import { checkProject } from "../store/project.ts";
import { electronBinary, hasDisplay } from "./electronBinary.ts";
import { tell } from "./terminal.ts";

export async function runOpen(path: string | undefined, options: { browser?: boolean; open: boolean }): Promise<void> {
  if (path) checkProject(path);
  if (options.open && !options.browser && (await ranInWindow(path))) return;

  const server = await startServer();
  const address = server.entrance + (path ? server.routeTo(path) : "");
  console.log(address);
  tell(
    `Asktree is ${options.open ? "opening in your browser" : "running"} at this address, which one browser can use. Press Ctrl+C to stop.`,
  );
  if (options.open) await open(address);
}

async function ranInWindow(path: string | undefined): Promise<boolean> {
  const binary = hasDisplay() && electronBinary();
  if (!binary) {
    tell("The desktop window is not available on this computer.");
    return false;
  }
  tell("Asktree is opening in its own window.");
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const app = spawn(binary, [join(import.meta.dirname, "../.."), ...(path ? [resolve(path)] : [])], {
    stdio: "inherit",
    env,
  });
  const [code, signal] = await once(app, "exit").catch(() => []);
  if (code === 0 || signal === "SIGINT" || signal === "SIGTERM") return true;
  tell("The desktop window failed.");
  return false;
}
