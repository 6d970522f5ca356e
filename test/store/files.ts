import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect } from "vitest";
import { newPath } from "../support/project.ts";

export function fixture(format, path = newPath()) {
  writeFileSync(path, gunzipSync(readFileSync(new URL(`../fixtures/format-${format}.asktree.gz`, import.meta.url))));
  return path;
}

/** Everything in a folder by name, with a hash of each file's bytes. */
export function folderState(folder) {
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => [
      entry.name,
      entry.isFile() ? hash("sha256", readFileSync(join(folder, entry.name))) : "folder",
    ]),
  );
}

/** Checks a project with SQLite alone, and gives a hash of its schema and every row, but for times of day and readings. */
export function contentOf(path) {
  const project = new Database(path, { readonly: true });
  try {
    expect(project.pragma("integrity_check", { simple: true })).toBe("ok");
    expect(project.pragma("foreign_key_check")).toEqual([]);
    const now = project.prepare("SELECT data_revision FROM shop").pluck().get();
    const timeless = (key, value) => (key === "saved" ? "" : key === "data_revision" ? value === now : value);
    const tables = project
      .prepare("SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name != 'readings' ORDER BY name")
      .all();
    const rows = tables.map(({ name }) => project.prepare(`SELECT * FROM "${name}"`).all());
    return hash("sha256", JSON.stringify([project.pragma("user_version"), tables, rows], timeless));
  } finally {
    project.close();
  }
}
