import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/files.ts";

// A condition is the words that go before a command, and binds that process alone.

/** No file may grow past this. */
export const roomFor = (bytes) => ["sh", "-c", `ulimit -f ${Math.floor(bytes / 512)} && exec "$@"`, "sh"];

/** Root may write anywhere, unless it gives that right up. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : [];

export function commandUnder(condition, ...words) {
  return [...condition, process.execPath, join(import.meta.dirname, "../../bin/asktree.js"), ...words];
}

/** Starts the app for the length of the test. `call` asks its API as its page does; a `page` is let in as well. */
export async function serveUnder(condition, { path, home = scratchFolder(), page } = {}) {
  const [command, ...words] = commandUnder(condition, "open", "--browser", "--no-open", ...(path ? [path] : []));
  const server = spawn(command, words, { env: { ...process.env, ASKTREE_HOME: home } });
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  const address = String((await once(server.stdout, "data"))[0]).trim();
  const { origin, hash } = new URL(address);
  const [cookie] = (await fetch(address, { redirect: "manual" })).headers.get("set-cookie").split(";");
  const [name, value] = cookie.split("=");
  await page?.context().addCookies([{ name, value, url: origin }]);
  await page?.goto(`${origin}/${hash}`);

  async function call(method, route, content) {
    const sent =
      content instanceof FormData
        ? { body: content }
        : { body: JSON.stringify(content), type: { "content-type": "application/json" } };
    const headers = { cookie, origin, ...sent.type };
    const response = await fetch(`${origin}/api${route}`, { method, headers, body: sent.body });
    return { status: response.status, text: await response.text() };
  }
  return { call, page };
}
