import { resolve } from "node:path";
import { app, type BrowserWindow, dialog } from "electron";
import { explain } from "../explain.ts";
import { type Server, startServer } from "../server/server.ts";
import { EXTENSION } from "../store/project.ts";
import { nativeDialog } from "./dialogs.ts";
import { installMenu } from "./menu.ts";
import { createWindow } from "./window.ts";

if (app.requestSingleInstanceLock()) start();
else app.quit();

function start(): void {
  // Not awaited at the top level: Electron is not ready until this module has finished.
  const ready = app.whenReady().then(launch);
  ready.catch((error: unknown) => {
    dialog.showErrorBox("Asktree could not start", explain(error));
    app.exit(1);
  });
  const show = (path: string | undefined) => void ready.then(({ server, window }) => showProject(server, window, path));

  // macOS sends a file as an event, which may come before the app is ready; other systems pass it as an argument.
  app.on("open-file", (event, path) => {
    event.preventDefault();
    show(path);
  });
  app.on("second-instance", (_event, argv, folder) => show(projectIn(argv, folder)));
  app.on("window-all-closed", () => app.quit());
  show(projectIn(process.argv, process.cwd()));
}

async function launch(): Promise<{ server: Server; window: BrowserWindow }> {
  const server = await startServer(nativeDialog);
  const window = createWindow(server.origin);
  installMenu((route) => navigate(server, window, route));
  await window.loadURL(server.entrance);
  return { server, window };
}

function showProject(server: Server, window: BrowserWindow, path: string | undefined): void {
  if (window.isMinimized()) window.restore();
  window.focus();
  if (!path) return;
  try {
    navigate(server, window, server.routeTo(path));
    app.addRecentDocument(path);
  } catch (error) {
    dialog.showErrorBox("Asktree could not open the project", explain(error));
  }
}

function navigate(server: Server, window: BrowserWindow, route: string): void {
  // The promise rejects when a later navigation overtakes this one, which is no fault.
  window.loadURL(`${server.origin}/${route}`).catch(() => {});
}

function projectIn(argv: string[], folder: string): string | undefined {
  const path = argv.findLast((argument) => argument.toLowerCase().endsWith(EXTENSION));
  return path && resolve(folder, path);
}
