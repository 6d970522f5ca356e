import { TYPE_NAMES } from "../../core/shop/describe.ts";
import { percent } from "../../core/lib/text.ts";
import { summarise, type Summary } from "../usecases/summary.ts";
import { print } from "./terminal.ts";

export function runInfo(path: string, { json }: { json?: boolean }): void {
  const summary = summarise(path);
  if (json) console.log(JSON.stringify(summary.counts));
  else print(linesOf(summary));
}

function linesOf({ name, madeUp, counts, columns, finders }: Summary): string[] {
  const lines = [madeUp ? `${name}: made-up data` : name];
  for (const [what, count] of Object.entries(counts)) lines.push(`${count.toLocaleString("en").padStart(11)} ${what}`);
  for (const [owner, attributes] of Object.entries(columns)) {
    if (attributes.length > 0) lines.push("", `Attributes of ${owner}`);
    const width = Math.max(...attributes.map((attribute) => attribute.name.length));
    for (const { name: column, type, filled, values } of attributes) {
      lines.push(
        `  ${column.padEnd(width)}  ${TYPE_NAMES[type].padEnd(9)}  ${percent(filled).padStart(4)} filled  ${values}`,
      );
    }
  }
  return [...lines, "", `Finders: ${finders.join(", ") || "none yet"}`];
}
