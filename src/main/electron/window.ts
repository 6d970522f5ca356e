import { BrowserWindow, dialog, nativeTheme, type Session, shell, type WebContents } from "electron";
import type { Preferences } from "../store/preferences.ts";

/** The page's own ground, which shows until the page has drawn. */
const GROUND = { light: "#f6f8f9", dark: "#14181c" };

/** A window that can show the app at `origin` and nothing else. */
export function createWindow(origin: string, scheme: ReturnType<Preferences["scheme"]>): BrowserWindow {
  const systemScheme = nativeTheme.shouldUseDarkColors ? "dark" : "light";
  const window = new BrowserWindow({
    title: "Asktree",
    width: 1360,
    height: 860,
    minWidth: 1000,
    minHeight: 640,
    show: false,
    backgroundColor: GROUND[scheme === "auto" ? systemScheme : scheme],
    webPreferences: {
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // In memory, so that neither the cookie nor a copy of the shop's data is left on the disk.
      partition: "asktree",
      spellcheck: false,
    },
  });
  window.once("ready-to-show", () => window.show());

  const { webContents } = window;
  keepTo(origin, webContents);
  restrict(origin, webContents.session);
  // Electron itself asks where to save a download, but says nothing when that fails.
  webContents.session.on("will-download", (_event, item) =>
    item.once("done", (_done, state) => {
      if (state === "interrupted")
        dialog.showErrorBox(`Asktree could not save ${item.getFilename()}`, "Try again, or choose another folder.");
    }),
  );
  webContents.on("render-process-gone", (_event, { reason }) => {
    if (reason === "clean-exit" || window.isDestroyed()) return;
    void dialog
      .showMessageBox(window, { message: "Asktree's screen stopped. Your edits are saved.", buttons: ["Reload"] })
      .then(() => window.isDestroyed() || webContents.reload());
  });
  return window;
}

/** Links come from imported files too, so only https ones are followed, and in the system's browser. */
function keepTo(origin: string, webContents: WebContents): void {
  const leave = (address: string) => {
    const url = URL.parse(address);
    if (url?.protocol !== "https:") return;
    shell.openExternal(url.href).catch(() => dialog.showErrorBox("Asktree could not open your browser", url.href));
  };
  webContents.setWindowOpenHandler(({ url }) => {
    leave(url);
    return { action: "deny" };
  });
  webContents.on("will-navigate", (event) => {
    if (URL.parse(event.url)?.origin === origin) return;
    event.preventDefault();
    leave(event.url);
  });
}

function restrict(origin: string, session: Session): void {
  // The Copy button is all that needs a permission.
  const allows = (permission: string, address: string) =>
    permission === "clipboard-sanitized-write" && URL.parse(address)?.origin === origin;
  session.setPermissionCheckHandler((_contents, permission, asker) => allows(permission, asker));
  session.setPermissionRequestHandler((_contents, permission, grant, { requestingUrl }) =>
    grant(allows(permission, requestingUrl)),
  );
  // On Windows and Linux, each language's dictionary would be fetched from Google.
  session.setSpellCheckerLanguages([]);
}
