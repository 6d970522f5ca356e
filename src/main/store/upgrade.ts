import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Database } from "better-sqlite3";
import { InputError } from "../../core/lib/inputError.ts";
import { withTempDir } from "../lib/tempDir.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { notices } from "../lib/notices.ts";
import { backupPath } from "./backups.ts";
import { isOutOfRoom } from "./faults.ts";
import { checkWhole, FORMAT, formatOf, migrate } from "./format.ts";
import { putInPlace } from "./projectFile.ts";

/** Backs up an older project and migrates it, under one lock: of two processes that race, the second finds it done. */
export function upgrade(project: Database, path: string): void {
  const backup = project
    .transaction(() => {
      const format = formatOf(project, path);
      if (format === FORMAT) return undefined;
      checkWhole(project, path);
      const made = backUp(project, path, format);
      migrate(project, format);
      return made;
    })
    .immediate();
  if (!backup) return;
  notices.emit("notice", {
    path,
    text: `The project was updated for this version of Asktree. A copy of it as it was is kept at ${backup}.`,
  });
}

/** Never replaces an earlier backup. One with the same bytes, as a killed upgrade leaves, serves again. */
function backUp(project: Database, path: string, format: number): string {
  const bytes = project.serialize();
  try {
    return withTempDir(dirname(path), "backup", (tempDir) => {
      const copy = join(tempDir, "copy");
      writeFileSync(copy, bytes, { flush: true, mode: statSync(path).mode });
      for (let number = 1; ; number++) {
        const name = backupPath(path, format, number);
        if (existsSync(name) ? readFileSync(name).equals(bytes) : putInPlace(copy, name)) return name;
      }
    });
  } catch (error) {
    const cause = isOutOfRoom(error) ? "There is no room on the disk." : errorMessage(error);
    throw new InputError(
      `${path} is from an older Asktree. It was not updated, because no backup could be made first. ${cause}`,
    );
  }
}
