import { hash } from "node:crypto";

/** 96 bits of SHA-256. Projects store these, so it must never change. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 16);
}
