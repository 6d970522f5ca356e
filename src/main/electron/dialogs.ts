import { BrowserWindow, dialog } from "electron";
import type { Dialogs } from "../server/appRoutes.ts";
import { EXTENSION } from "../store/project.ts";

const filters = [{ name: "Asktree project", extensions: [EXTENSION.slice(1)] }];

export const nativeDialog: Dialogs = async (purpose, defaultPath) => {
  const [window] = BrowserWindow.getAllWindows();
  if (purpose === "new") {
    const { canceled, filePath } = await dialog.showSaveDialog(window, { title: "New project", defaultPath, filters });
    return canceled ? null : filePath;
  }
  const { filePaths } = await dialog.showOpenDialog(
    window,
    purpose === "open"
      ? { title: "Open a project", defaultPath, filters, properties: ["openFile"] }
      : { title: "Choose a folder", defaultPath, properties: ["openDirectory", "createDirectory"] },
  );
  return filePaths.at(0) ?? null;
};
