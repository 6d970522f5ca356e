import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const ASIDE = /^\.asktree-\w+-(\d+)-\w{6}$/;

/** Gives `work` a hidden folder inside `folder`, in which to finish files before it moves them into place. */
export function withAside<T>(folder: string, purpose: string, work: (aside: string) => T): T {
  clearAbandoned(folder);
  const aside = mkdtempSync(join(folder, `.asktree-${purpose}-${process.pid}-`));
  try {
    return work(aside);
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}

/** Removes what killed processes had set aside. */
function clearAbandoned(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const owner = ASIDE.exec(entry.name)?.[1];
    if (owner && entry.isDirectory() && !isRunning(Number(owner)))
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
