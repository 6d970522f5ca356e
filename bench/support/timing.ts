import { range } from "../../src/core/lib/numbers.ts";

/** In milliseconds. Other programs on the machine inflate `wall`, and hardly `cpu`. */
export type Time = { wall: number; cpu: number };

/** Times work done in this process. */
export async function timed(work: () => unknown): Promise<Time> {
  const [began, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { wall: performance.now() - began, cpu: (user + system) / 1000 };
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export async function medianTime(turns: number, take: (turn: number) => Promise<Time>): Promise<Time> {
  const times: Time[] = [];
  for (const turn of range(turns)) times.push(await take(turn));
  const median = (clock: keyof Time) =>
    quantile(
      times.map((time) => time[clock]),
      0.5,
    );
  return { wall: median("wall"), cpu: median("cpu") };
}

export function timeText({ wall, cpu }: Time): string {
  return `${wall.toFixed(1)} ms (${cpu.toFixed(1)} ms of CPU)`;
}
