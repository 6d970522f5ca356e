import { join } from "node:path";
import { quietly } from "../../src/core/lib/progress.ts";
import type { SourceFile } from "../../src/main/sources/files/sourceFile.ts";
import { type Project, readProject } from "../../src/main/store/project.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { scratchFolder } from "./files.ts";

/** Reads something from a project that holds these files. */
export function withImported<T>(files: SourceFile[], read: (project: Project) => T): T {
  const path = join(scratchFolder(), "shop.asktree");
  importFiles({ path, files }, quietly);
  return readProject(path, read);
}
