import { BrowserWindow } from "electron";

/** A window that can show the app at `origin` and nothing else. */
export function createWindow(origin: string): BrowserWindow {
  const window = new BrowserWindow({
    title: "Asktree",
    width: 1360,
    height: 860,
    minWidth: 1000,
    minHeight: 640,
    show: false,
    webPreferences: { contextIsolation: true, sandbox: true, nodeIntegration: false },
  });
  window.once("ready-to-show", () => window.show());

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: "deny" }));
  webContents.on("will-navigate", (event) => {
    if (URL.parse(event.url)?.origin !== origin) event.preventDefault();
  });
  // The Copy button is all that needs a permission.
  webContents.session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === "clipboard-sanitized-write"),
  );
  return window;
}
