import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { openStudio, selectStep } from "../support/studio.ts";
import { standInElectron } from "../support/electron.ts";
import { trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

const ORIGIN = "http://127.0.0.1:4000";

async function started(scheme = "auto") {
  const electron = standInElectron();
  const closing = Promise.withResolvers();
  const server = {
    origin: ORIGIN,
    entrance: `${ORIGIN}/?token=t`,
    routeTo: (path) => `#${path}`,
    workspace: { scheme: () => scheme },
    jobs: { close: () => closing.promise },
  };
  vi.resetModules();
  vi.doMock("electron", () => electron);
  vi.doMock("../../src/main/server/server.ts", () => ({ startServer: async () => server }));
  await import("../../src/main/electron/index.ts");
  await vi.waitUntil(() => electron.window.focus.mock.calls.length);
  return { ...electron, closing, webContents: electron.window.webContents };
}

function isPrevented(target, name, details = {}) {
  const preventDefault = vi.fn<() => void>();
  target.emit(name, { ...details, preventDefault });
  return preventDefault.mock.calls.length > 0;
}

test("the window stays on the app, and hands only https links to the browser", async () => {
  const { webContents, shell } = await started();
  const [popUp] = webContents.setWindowOpenHandler.mock.lastCall;
  const others = ["http://shop.example/", "file:///tent.html", "mailto:a@shop.example", `${ORIGIN}1/`, "tent"];
  for (const url of ["https://shop.example/tent", ...others]) {
    expect(isPrevented(webContents, "will-navigate", { url })).toBe(true);
    expect(popUp({ url })).toEqual({ action: "deny" });
  }
  expect(isPrevented(webContents, "will-navigate", { url: `${ORIGIN}/#/new` })).toBe(false);
  expect(shell.openExternal.mock.calls.flat()).toEqual(["https://shop.example/tent", "https://shop.example/tent"]);
});

test("the app may write to the clipboard, and no other permission is given", async () => {
  const { session } = (await started()).webContents;
  const [[check], [request]] = [session.setPermissionCheckHandler, session.setPermissionRequestHandler].map(
    ({ mock }) => mock.lastCall,
  );
  for (const [permission, requestingUrl, allowed] of [
    ["clipboard-sanitized-write", `${ORIGIN}/`, true],
    ["clipboard-sanitized-write", "https://shop.example/", false],
    ["clipboard-read", `${ORIGIN}/`, false],
  ]) {
    expect(check(null, permission, requestingUrl)).toBe(allowed);
    expect(await new Promise((grant) => request(null, permission, grant, { requestingUrl }))).toBe(allowed);
  }
});

test.each([
  ["auto", "#14181c"],
  ["light", "#f6f8f9"],
])("on a dark desktop, the scheme %s starts the window in %s", async (scheme, backgroundColor) => {
  expect((await started(scheme)).BrowserWindow.mock.lastCall[0]).toMatchObject({ backgroundColor });
});

test("a second launch opens its project in the one window, by path or by address", async () => {
  const { app, window, BrowserWindow } = await started();
  const [first, second] = [resolve("/shops/Tents.ASKTREE"), resolve("/shops/café 2.asktree")];
  app.emit("second-instance", {}, ["asktree", "Tents.ASKTREE", "--user-data-dir=.asktree"], "/shops");
  app.emit("second-instance", {}, ["asktree", pathToFileURL(second).href], "/");
  await expect.poll(() => app.addRecentDocument.mock.calls.flat()).toEqual([first, second]);
  expect(window.loadURL).toHaveBeenLastCalledWith(`${ORIGIN}/#${second}`);
  expect(BrowserWindow).toHaveBeenCalledOnce();
});

test("quitting waits for the tasks to stop, and lets a new launch start meanwhile", async () => {
  const { app, closing } = await started();
  expect(isPrevented(app, "will-quit")).toBe(true);
  await new Promise(setImmediate);
  expect(app.releaseSingleInstanceLock).toHaveBeenCalled();
  expect(app.exit).not.toHaveBeenCalled();
  closing.resolve();
  await expect.poll(() => app.exit.mock.calls).toEqual([[]]);
});

test("the Edit menu undoes and redoes the finder's edits, and typing while a box has the focus", async () => {
  const { Menu, webContents } = await started();
  const { page } = await openStudio((await trained(tentShop())).path);
  webContents.executeJavaScript = (script) => page.evaluate(script);
  const [undo, redo] = Menu.setApplicationMenu.mock.lastCall[0].find(({ label }) => label === "&Edit").submenu;
  const enabled = (name) => page.getByRole("button", { name: `${name}: Prune a branch` }).waitFor();

  await selectStep(page, "Start");
  await page.keyboard.press("Delete");
  await enabled("Undo");
  undo.click();
  await enabled("Redo");
  redo.click();
  await enabled("Undo");
  expect(webContents.undo).not.toHaveBeenCalled();

  await page.getByRole("combobox", { name: "Search" }).fill("tent");
  undo.click();
  await expect.poll(() => webContents.undo.mock.calls).toHaveLength(1);
});
