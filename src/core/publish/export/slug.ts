import { hashOf } from "../../lib/hash.ts";

const LONGEST = 24;
/** Windows allows no file of these names. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/**
 * A finder's name as every platform takes it in a file name, a shortcode or a tag. Where that loses something of the
 * name, a hash of it keeps two finders apart.
 */
export function slugOf(name: string): string {
  const lower = name.toLowerCase();
  const words = lower
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .slice(0, LONGEST)
    .match(/[a-z\d]+/g) ?? ["finder"];
  const faithful = words.join(" ") === lower && !RESERVED.test(lower);
  return (faithful ? words : [...words, hashOf(name).toString(36)]).join("-");
}

/** What belongs to one finder on a site that may hold several. */
export function namesOf(finder: string) {
  const slug = slugOf(finder);
  return {
    slug,
    plugin: `asktree-${slug}`,
    shortcode: `asktree_${slug.replaceAll("-", "_")}`,
    section: `asktree-${slug}.liquid`,
    sectionName: sectionName(finder),
    asset: `asktree-finder-${slug}`,
    tag: `asktree-frame-${slug}`,
  };
}

/** Shopify allows 25 characters, taken here as bytes, and reads a leading `t:` as the key of a translation. */
function sectionName(finder: string): string {
  const name = finder.toWellFormed().replace(/^t:/, "T:");
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(25)).read).trim();
}
