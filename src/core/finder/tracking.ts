import type { z } from "zod";
import type { abTestSchema, trackingSchema } from "./schemas.ts";

export type AbTest = z.infer<typeof abTestSchema>;

export type TrackingChoices = z.infer<typeof trackingSchema>;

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
