import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What a file's tests start, with a folder to keep their files in. `stop` ends them all and removes it. */
export function programs() {
  const folder = mkdtempSync(join(tmpdir(), "asktree-"));
  const started = [];

  /** Runs a program with the folder as its home, and gives the match once it has printed `ready`. */
  function start(command, words, ready, env = {}) {
    const child = spawn(command, words, { env: { PATH: process.env.PATH, HOME: folder, ...env } });
    started.push(child);
    let printed = "";
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (text) => {
          const match = ready?.exec((printed += text));
          if (match) resolve(match);
        });
      if (!ready) child.on("spawn", resolve);
      child.on("error", (cause) => reject(new Error(`${command} is missing. .ci/install installs it.`, { cause })));
      child.on("exit", () => reject(new Error(`${command} stopped:\n${printed}`)));
    });
  }

  async function stop() {
    for (const child of started.toReversed()) if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  return { folder, start, stop };
}

/** A port of this machine that hangs up on everyone. As a browser's proxy, it keeps the browser from calling out. */
export async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => once(server.close(), "close") };
}
