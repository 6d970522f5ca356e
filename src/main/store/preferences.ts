import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import Database from "better-sqlite3";
import envPaths from "env-paths";
import { InputError } from "../../core/lib/inputError.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { projectName } from "./project.ts";
import { type Scheme, SCHEMES } from "../lib/colourScheme.ts";

export type Preferences = ReturnType<typeof openPreferences>;

const RECENT = 6;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS projects (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, opened INTEGER NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS choices (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS export_folders (
    project TEXT, finder INTEGER, target TEXT, folder TEXT NOT NULL, PRIMARY KEY (project, finder, target)
  ) STRICT;
`;

function chosenHome(): string | undefined {
  return process.env.ASKTREE_HOME ? resolve(process.env.ASKTREE_HOME) : undefined;
}

export function configFolder(): string {
  return chosenHome() ?? envPaths("Asktree", { suffix: "" }).config;
}

/** What the app remembers between starts. The page cannot keep it, as its port, and so its origin, changes. */
export function openPreferences() {
  const [home, folder] = [chosenHome(), configFolder()];
  const database = keptIn(folder) ?? new Database().exec(SCHEMA);

  return {
    /** Where new projects go by default. */
    projectsFolder(): string {
      const projects = home ? join(home, "Projects") : join(homedir(), "Documents", "Asktree");
      try {
        mkdirSync(projects, { recursive: true });
        return projects;
      } catch {
        return homedir();
      }
    },
    /** Notes a project as opened, and gives the number that the page knows it by. */
    remember(path: string): number {
      const upsert =
        "INSERT INTO projects (path, opened) VALUES (?, ?) ON CONFLICT DO UPDATE SET opened = excluded.opened RETURNING id";
      return Number(database.prepare(upsert).pluck().get(resolve(path), Date.now()));
    },
    pathOf(id: string): string {
      const path = database.prepare<[string], string>("SELECT path FROM projects WHERE id = ?").pluck().get(id);
      if (!path) throw new InputError("That project has not been opened on this computer.");
      return path;
    },
    scheme(): Scheme {
      const kept = database.prepare("SELECT value FROM choices WHERE name = 'scheme'").pluck().get();
      return SCHEMES.find((scheme) => scheme === kept) ?? "auto";
    },
    setScheme(scheme: Scheme): void {
      database.prepare("INSERT OR REPLACE INTO choices (name, value) VALUES ('scheme', ?)").run(scheme);
    },
    /** Not kept in the project, where whoever sent it could have chosen them. By target. */
    exportFolders(path: string, finder: number): Partial<Record<string, string>> {
      const kept = database.prepare<[string, number], [string, string]>(
        "SELECT target, folder FROM export_folders WHERE project = ? AND finder = ?",
      );
      return Object.fromEntries(kept.raw().all(path, finder));
    },
    setExportFolder(path: string, finder: number, target: string, chosen: string): void {
      database.prepare("REPLACE INTO export_folders VALUES (?, ?, ?, ?)").run(path, finder, target, chosen);
    },
    recent() {
      return database
        .prepare<[], { path: string; opened: number }>("SELECT path, opened FROM projects ORDER BY opened DESC")
        .all()
        .filter(({ path }) => existsSync(path))
        .slice(0, RECENT)
        .map(({ path, opened }) => ({ path, opened, name: projectName(path) }));
    },
  };
}

/** Gives nothing if the folder or its file cannot be used. The app then runs all the same, and forgets when it stops. */
function keptIn(folder: string): Database.Database | undefined {
  try {
    mkdirSync(folder, { recursive: true });
    // The write shows that it is neither read-only nor out of room.
    return new Database(join(folder, "preferences.sqlite")).exec(`${SCHEMA} PRAGMA user_version = 1`);
  } catch (error) {
    console.warn(`Recent projects will not be remembered, because ${folder} cannot be used. ${errorMessage(error)}`);
    return undefined;
  }
}
