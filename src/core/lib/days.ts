/** In milliseconds. */
export const DAY = 86_400_000;
/** The Julian day of 1 January 1970, as SQLite truncates it. */
const EPOCH_DAY = 2_440_587;

/** The Julian day of a moment, given in milliseconds since 1970. */
export function julianDay(time: number): number {
  return EPOCH_DAY + Math.floor(time / DAY);
}

/** YYYY-MM-DD, in UTC. */
export function isoDate(date: Date): string {
  return date.toISOString().slice(0, 10);
}
