import { Menu, type MenuItemConstructorOptions } from "electron";

/** The items only send the page to a route, so the menu and the welcome screen share one way of doing each thing. */
export function installMenu(navigate: (route: string) => void): void {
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
    { role: "editMenu" },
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
}
