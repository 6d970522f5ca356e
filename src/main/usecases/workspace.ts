import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { checkProject, createOrChangeProject, EXTENSION, projectName, readProject } from "../store/project.ts";
import type { FinderRequest } from "./finder.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { SAMPLE_SHOP_NAME } from "../../core/sample/sampleShop.ts";
import { exportChoice } from "./exportChoice.ts";
import { notices } from "../lib/notices.ts";
import { openPreferences } from "../store/preferences.ts";
import { stampOf } from "../store/projectFile.ts";

export type Workspace = ReturnType<typeof openWorkspace>;

/** By project, until dismissed. Collected from the start, since a project is opened before there is a server. */
const unseenNotices = new Map<string, string>();
notices.on("notice", ({ path, text }) => unseenNotices.set(resolve(path), text));

/** The projects and preferences of this computer. The page knows a project by the number that opening it gives. */
export function openWorkspace() {
  const preferences = openPreferences();
  /** `notice` is shown on the project's screens until it is dismissed. */
  function open(path: string, notice?: string): number {
    checkProject(path);
    if (notice) unseenNotices.set(resolve(path), notice);
    return preferences.remember(path);
  }
  return {
    ...preferences,
    open,
    home: () => ({ recent: preferences.recent(), folder: preferences.projectsFolder(), separator: sep }),
    samplePath: () => join(preferences.projectsFolder(), SAMPLE_SHOP_NAME + EXTENSION),
    create(given: string): number {
      const path = given.endsWith(EXTENSION) ? given : given + EXTENSION;
      if (basename(path).startsWith("."))
        throw new InputError("A name cannot start with a full stop, which would hide the file.");
      if (existsSync(path)) throw new InputError(`${path} exists already. Open it, or choose another name.`);
      createOrChangeProject(path, () => {});
      return open(path);
    },
    exportChoice(request: FinderRequest) {
      const choice = exportChoice(request);
      return { ...choice, folders: preferences.exportFolders(request.path, choice.id) };
    },
  };
}

/** Where the project is, and where its exports go unless the merchandiser chooses otherwise. */
export function projectFolders(path: string) {
  return { folder: dirname(path), exportFolder: join(dirname(path), `${projectName(path)} export`) + sep };
}

/** A typed folder starts from the project's own, or from `~`. */
export function resolveFolder(path: string, typed: string): string {
  return resolve(dirname(path), typed.replace(/^~(?=$|[/\\])/, homedir));
}

/** What a window asks every few seconds, to learn of changes that it did not make. */
export function watchProject(path: string) {
  // Opening it folds in what a killed process had saved.
  readProject(path, () => {});
  return { stamp: stampOf(path), notice: unseenNotices.get(path) };
}

export function dismissNotice(path: string): void {
  unseenNotices.delete(path);
}

/** A browser cannot give the path of a file, so there the page has a picker of its own over this. */
export function listFolder(typed: string) {
  const folder = resolve(typed);
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .map((entry) => {
      const full = join(folder, entry.name);
      const isFolder = entry.isSymbolicLink() ? existsSync(full) && statSync(full).isDirectory() : entry.isDirectory();
      return { name: entry.name, path: full, isFolder };
    })
    .filter(({ name, isFolder }) => isFolder || name.endsWith(EXTENSION));
  return { path: folder, parent: dirname(folder), entries };
}
