import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { type Progress, quietly } from "../../core/lib/progress.ts";
import { percent } from "../../core/lib/text.ts";

/** Runs `work` with a progress line that leaves no trace. Logs and pipes get none. */
export async function withProgress<T>(work: (progress: Progress) => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(quietly);
  let shown = "";
  const show = (line: string) => {
    if (line !== shown) process.stderr.write(`\r\x1b[K${(shown = line)}`);
  };
  try {
    return await work((doing, done) => show(`${percent(done)} ${doing}`.slice(0, process.stderr.columns - 1)));
  } finally {
    show("");
  }
}

/** Prints lines that may hold the shop's own text, which must not steer the terminal. */
export function print(lines: string[]): void {
  console.log(lines.map(plain).join("\n"));
}

/** Prints one of many lines of JSON, and waits for a slow reader. */
export async function printJsonLine(value: unknown): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(value)}\n`)) await once(process.stdout, "drain");
}

export function tell(message: string): void {
  console.error(plain(message));
}

export function warnIfStale({ stale }: { stale: boolean }): void {
  if (stale) tell("The data has changed since this finder was trained. Run asktree train to learn from it.");
}

function plain(line: string): string {
  return stripVTControlCharacters(line).replaceAll(/\p{Cc}/gu, " ");
}
