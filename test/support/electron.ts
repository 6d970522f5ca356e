import { EventEmitter } from "node:events";
import { vi } from "vitest";

const spies = (names) =>
  Object.fromEntries(names.split(" ").map((name) => [name, vi.fn<() => unknown>(async () => {})]));
const emitter = (names) => Object.assign(new EventEmitter(), spies(names));

/** As much of Electron as the shell calls. It shows what the shell asks for, not what Electron then does. */
export function standInElectron() {
  const session = emitter("setPermissionCheckHandler setPermissionRequestHandler setSpellCheckerLanguages");
  const webContents = Object.assign(emitter("setWindowOpenHandler executeJavaScript undo redo"), { session });
  const window = Object.assign(emitter("loadURL focus restore"), {
    webContents,
    isDestroyed: () => false,
    isMinimized: () => true,
  });
  return {
    window,
    app: Object.assign(emitter("whenReady quit exit addRecentDocument releaseSingleInstanceLock setAppUserModelId"), {
      requestSingleInstanceLock: () => true,
    }),
    BrowserWindow: vi.fn<() => unknown>(function () {
      return window;
    }),
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn<() => unknown>() },
    dialog: spies("showErrorBox"),
    shell: spies("openExternal"),
    nativeTheme: { shouldUseDarkColors: true },
  };
}
