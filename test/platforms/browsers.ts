// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by WebDriver. Each browser gives
// `goto`, `evaluate` (of an expression), `click` (at a point), `type` and `stop`.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { vi } from "vitest";
import { deadEnd } from "./programs.ts";

const [WIDTH, HEIGHT] = [1000, 800];

export const BROWSERS = { Chromium, Firefox, WebKit };

async function Chromium() {
  const proxy = { server: `127.0.0.1:${(await deadEnd()).port}`, bypass: "127.0.0.1" };
  const browser = await chromium.launch({ ...JSON.parse(process.env.BROWSER_OPTIONS), proxy });
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    stop: () => browser.close(),
  };
}

/** By WebDriver BiDi, which Firefox speaks without a driver. */
async function Firefox({ folder, start }) {
  const { port } = await deadEnd();
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(folder, "user.js"), lines.join(""));
  const words = ["--headless", "--profile", folder, "--remote-debugging-port=0"];
  const [, address] = await start("firefox-esr", words, /listening on (ws:\S+)\n/);

  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const waiting = [];
  socket.addEventListener("message", ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting[id].reject(new Error(`${error}: ${message}`));
    else waiting[id]?.resolve(result);
  });
  function send(method, params) {
    const id = waiting.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return waiting[id].promise;
  }

  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: WIDTH, height: HEIGHT } });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression: `(async () => JSON.stringify(await ${expression}))()`,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value ?? "null");
    },
    ...input((actions) => send("input.performActions", { context, actions })),
    stop: () => socket.close(),
  };
}

/** WebKitGTK, which has no headless mode. */
async function WebKit({ start }) {
  const [, display] = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], /^(\d+)\n/m);
  const [proxy, free] = [`127.0.0.1:${(await deadEnd()).port}`, await deadEnd()];
  await free.close();
  await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${free.port}`], undefined, { DISPLAY: `:${display}` });

  async function send(path, body, method = body ? "POST" : "GET") {
    const options = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${free.port}/${path}`, options)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send("status"), 20_000);
  const { sessionId } = await send("session", {
    capabilities: {
      alwaysMatch: { proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] } },
    },
  });
  const command = (name, body) => send(`session/${sessionId}/${name}`, body);
  return {
    goto: (url) => command("url", { url }),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    ...input((actions) => command("actions", { actions })),
    stop: () => send(`session/${sessionId}`, undefined, "DELETE"),
  };
}

/** Both kinds of WebDriver take the mouse and the keys in the same form. */
function input(perform) {
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const keys = (text) => text.split("").flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return {
    click: (x, y) => perform([{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] }]),
    type: (text) => perform([{ type: "key", id: "keyboard", actions: keys(text) }]),
  };
}
