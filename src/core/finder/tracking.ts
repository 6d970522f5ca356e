/**
 * An A/B test between named versions. No `first` is the finder as it stands, and no `second` is no finder at all.
 * `began` keeps it apart from an earlier test of the same two.
 */
export type AbTest = { first?: string; second?: string; began: string };

export type TrackingChoices = { ga4?: boolean; beacon?: string; cart?: boolean; test?: AbTest };

/** How she wants visits to be reported. */
export type Measuring = { tracking?: TrackingChoices };

export function reportsAnywhere({ ga4, beacon, cart }: TrackingChoices): boolean {
  return Boolean(ga4 || beacon || cart);
}

const UNNAMED = ["The current finder", "No finder"];

export function sideNames({ first, second }: Omit<AbTest, "began">): string[] {
  return [first ?? UNNAMED[0], second ?? UNNAMED[1]];
}

/** A side's name as it stands within a sentence. */
export function sideInText(name: string): string {
  return UNNAMED.includes(name) ? name.toLowerCase() : `“${name}”`;
}

/** What is wrong with a beacon's address, if anything. */
export function beaconFault(address: string): string | undefined {
  const url = /^(https?:\/\/|\/(?![/\\]))\S*$/i.test(address) && URL.parse(address, "https://shop.invalid");
  if (!url) return "Write a whole address that begins with https://, or a path on your shop that begins with /.";
  if (url.username || url.password) return "Every shopper can see this address, so it must not hold a password.";
  if (url.protocol === "http:" && !["localhost", "127.0.0.1"].includes(url.hostname))
    return "Browsers do not send from a secure shop to an http:// address. Use https://.";
  return undefined;
}
