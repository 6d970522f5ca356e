import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { threadId } from "node:worker_threads";

const TEMP_DIR = /^\.asktree-\w+-(\d+)-(\d+)-\w{6}$/;

/** Gives `work` a hidden folder inside `folder`, in which to finish files before it moves them into place. */
export function withTempDir<T>(folder: string, purpose: string, work: (tempDir: string) => T): T {
  clearAbandoned(folder);
  const tempDir = mkdtempSync(join(folder, `.asktree-${purpose}-${process.pid}-${threadId}-`));
  try {
    return work(tempDir);
  } finally {
    rmSync(tempDir, { recursive: true, force: true });
  }
}

/** Removes what killed processes left behind. */
export function clearAbandoned(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [, pid, thread] = TEMP_DIR.exec(entry.name)?.map(Number) ?? [];
    // This very thread's is from an earlier process with the same number, as in a container.
    if (pid && entry.isDirectory() && ((pid === process.pid && thread === threadId) || !isRunning(pid)))
      rmSync(join(folder, entry.name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    // Another user's process may not even be asked.
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
