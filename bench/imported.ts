import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quietly } from "../src/core/progress.ts";
import type { SourceFile } from "../src/main/import/sourceFile.ts";
import { type Project, readProject } from "../src/main/store/project.ts";
import { importFiles } from "../src/main/usecases/importFiles.ts";

/** Reads something from a project that holds these files, and lasts only for that. */
export function withImported<T>(files: SourceFile[], read: (project: Project) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "asktree-"));
  try {
    const path = join(folder, "shop.asktree");
    importFiles({ path, files }, quietly);
    return readProject(path, read);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
