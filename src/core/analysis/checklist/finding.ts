/** A `fault` gives shoppers something other than was meant; a `warning` may; a `hint` would only make it better. */
export const SEVERITIES = ["fault", "warning", "hint"] as const;

export type Severity = (typeof SEVERITIES)[number];

/** `route` follows `#/projects/ID/`. `rule` is for the cards of the rules at fault. */
export type FindingEntry = { text: string; route: string[]; rule?: { ids: string[]; why: string } };

/** One kind of problem, and every place that has it, worst first. */
export type Finding = { severity: Severity; title: string; advice: string; entries: FindingEntry[] };

/** `title` is given the number of entries. With none, there is no finding. */
export function finding(
  severity: Severity,
  title: (count: number) => string,
  advice: string,
  entries: FindingEntry[],
): Finding[] {
  return entries.length > 0 ? [{ severity, title: title(entries.length), advice, entries }] : [];
}

/** A title that reads right for one and for many: "1 rule does nothing", "2 rules do nothing". */
export function titled(one: string, many: string): (count: number) => string {
  return (count) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function stepRoute(step: string, panel: string): string[] {
  return ["flowchart", step, panel];
}

const MOST_PRINTED = 3;

/** One line for the terminal. */
export function findingText({ title, entries }: Finding): string {
  const printed = entries.slice(0, MOST_PRINTED).map(({ text }) => text);
  return [
    `${title}.`,
    ...printed,
    ...(entries.length > MOST_PRINTED ? [`And ${entries.length - MOST_PRINTED} more.`] : []),
  ].join(" ");
}
