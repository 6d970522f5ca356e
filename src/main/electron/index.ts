import { setTimeout } from "node:timers/promises";
import { app, type BrowserWindow, dialog } from "electron";
import { errorMessage } from "../lib/errorMessage.ts";
import { type Server, startServer } from "../server/server.ts";
import { APP_ID } from "./appId.ts";
import { nativeDialog } from "./dialogs.ts";
import { installMenu } from "./menu.ts";
import { createWindow } from "./window.ts";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { EXTENSION } from "../store/project.ts";

type Running = { server: Server; window: BrowserWindow };

/** A task that has not stopped by then is cut off, and SQLite drops its unfinished transaction. */
const QUIT_WITHIN_MS = 5000;

if (app.requestSingleInstanceLock()) start();
else app.quit();

function start(): void {
  if (process.platform === "win32") app.setAppUserModelId(APP_ID);
  // Not awaited at the top level: Electron is not ready until this module has finished.
  const ready = app.whenReady().then(launch).catch(giveUp);
  const show = (path: string | undefined) => void ready.then((running) => running && showProject(running, path));

  // macOS sends a file as an event, which may come before the app is ready; other systems pass it as an argument.
  app.on("open-file", (event, path) => {
    event.preventDefault();
    show(path);
  });
  app.on("second-instance", (_event, argv, folder) => show(projectIn(argv, folder)));
  app.on("window-all-closed", () => app.quit());
  show(projectIn(process.argv, process.cwd()));
}

async function launch(): Promise<Running> {
  const server = await startServer(nativeDialog);
  app.once("will-quit", (event) => {
    event.preventDefault();
    void quit(server);
  });
  const window = createWindow(server.origin, server.workspace.scheme());
  installMenu(window, (route) => navigate({ server, window }, route));
  await window.loadURL(server.entrance).catch((error: unknown) => {
    // Closing the window while it loads is no fault.
    if (!window.isDestroyed()) throw error;
  });
  return { server, window };
}

function giveUp(error: unknown): undefined {
  dialog.showErrorBox("Asktree could not start", errorMessage(error));
  app.exit(1);
}

async function quit({ jobs }: Server): Promise<void> {
  // Or a launch in the meantime would hand its project to an app that has no window.
  app.releaseSingleInstanceLock();
  await Promise.race([jobs.close(), setTimeout(QUIT_WITHIN_MS)]);
  app.exit();
}

function showProject({ server, window }: Running, path: string | undefined): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
  if (!path) return;
  try {
    navigate({ server, window }, server.routeTo(path));
    app.addRecentDocument(path);
  } catch (error) {
    dialog.showErrorBox("Asktree could not open the project", errorMessage(error));
  }
}

function navigate({ server, window }: Running, route: string): void {
  // The promise rejects when a later navigation overtakes this one, which is no fault.
  window.loadURL(`${server.origin}/${route}`).catch(() => {});
}

/** The project that a launch in `folder` asks for. Linux desktops may give it as a `file:` address. */
export function projectIn(argv: string[], folder: string): string | undefined {
  const given = argv.findLast((argument) => !argument.startsWith("--") && argument.toLowerCase().endsWith(EXTENSION));
  return given && (given.startsWith("file:///") ? fileURLToPath(given) : resolve(folder, given));
}
