import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from "electron";

const CLIPBOARD: MenuItemConstructorOptions[] = [{ role: "cut" }, { role: "copy" }, { role: "paste" }];

/** The items only send the page a route or a key, so the menu and the page share one way of doing each thing. */
export function installMenu(window: BrowserWindow, navigate: (route: string) => void): void {
  const isMac = process.platform === "darwin";
  const template: MenuItemConstructorOptions[] = [
    {
      label: "&File",
      submenu: [
        { label: "&New Project…", accelerator: "CmdOrCtrl+N", click: () => navigate("#/new") },
        { label: "&Open Project…", accelerator: "CmdOrCtrl+O", click: () => navigate("#/open") },
        { label: "&Welcome Screen", click: () => navigate("#/") },
        { type: "separator" },
        { role: isMac ? "close" : "quit" },
      ],
    },
    {
      label: "&Edit",
      submenu: [
        { label: "&Undo", accelerator: "CmdOrCtrl+Z", ...travel(window, "undo") },
        { label: "&Redo", accelerator: "CmdOrCtrl+Shift+Z", ...travel(window, "redo") },
        { type: "separator" },
        ...CLIPBOARD,
        { role: "selectAll" },
      ],
    },
    {
      label: "&View",
      submenu: [
        { role: "resetZoom" },
        { role: "zoomIn" },
        { role: "zoomOut" },
        { type: "separator" },
        { role: "togglefullscreen" },
      ],
    },
    { role: "windowMenu" },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: "appMenu" }, ...template] : template));

  window.webContents.on("context-menu", (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: "copy" }]).popup({ window });
  });
}

/** Electron's own Undo knows only typing. This one is the finder's first, and typing's if the page has no use for it. */
function travel({ webContents }: BrowserWindow, way: "undo" | "redo"): MenuItemConstructorOptions {
  return {
    // Windows and Linux then leave the keys to the page. macOS cannot, and needs the item for typing.
    registerAccelerator: false,
    click: () => void webContents.executeJavaScript(undoKey(way)).then((taken) => taken || webContents[way]()),
  };
}

/** A script that presses the page's Undo or Redo key on the focused element, and gives whether the page took it. */
function undoKey(way: "undo" | "redo"): string {
  const key = { key: "z", code: "KeyZ", ctrlKey: true, shiftKey: way === "redo" };
  const event = JSON.stringify({ ...key, bubbles: true, cancelable: true, composed: true });
  return `{
    const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    !focused.dispatchEvent(new KeyboardEvent("keydown", ${event}));
  }`;
}
