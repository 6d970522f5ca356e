import type { ExtraSettings } from "../../walk/extras.ts";
import { InputError } from "../lib/inputError.ts";
import type { Curation } from "./curation.ts";
import type { SignUp } from "./signUp.ts";

/** How the widget looks, and what it offers. Its texts are kept with the wording. */
export type Appearance = Pick<Curation, "look" | "extras">;

export type StoredExtras = Omit<ExtraSettings, "email"> & { email?: SignUp };

export const MAX_RADIUS = 24;
export const MOST_IN_SET = 6;
const LONGEST_CSS = 10_000;

const GENERIC =
  /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-(serif|sans-serif|monospace|rounded)|-apple-system)$/i;

/** A CSS `font-family` that holds nothing but names, from names as typed, or as copied from a site. */
export function fontFamily(typed: string): string {
  const names = typed
    .replaceAll(/^font-family:|;$/g, "")
    .split(",")
    .map((name) => name.trim().replace(/^(["'])(.*)\1$/, "$2"));
  if (!names.every((name) => /^[\p{L}\p{M}\p{N} _.-]+$/u.test(name)))
    throw new InputError("Give the font's name in letters and digits, with a comma between several: Lora, serif.");
  return names.map((name) => (GENERIC.test(name) ? name : `"${name}"`)).join(", ");
}

/** `#rrggbb`, from a code with or without its sign, long or short. */
export function hexColour(typed: string): string {
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.toLowerCase()) ?? [];
  if (!digits) throw new InputError("Write a colour as in #0b7261.");
  return `#${digits.length === 3 ? digits.replaceAll(/./g, "$&$&") : digits}`;
}

/** A browser drops what it cannot read without a word, so the likeliest faults are told here. */
export function checkedCss(css: string): string {
  if (css.length > LONGEST_CSS) throw new InputError("Keep your CSS under 10,000 characters: every shopper loads it.");
  const bare = css.replaceAll(/\/\*.*?\*\/|"[^"\n]*"|'[^'\n]*'/gs, "");
  if (bare.split("{").length !== bare.split("}").length) throw new InputError("Each { needs a } to close it.");
  if (/::part|asktree-finder|@import|@font-face/.test(bare))
    throw new InputError(
      "Here a part goes by its class, as in .answer { … }. Fonts and ::part belong in your site's CSS.",
    );
  return css;
}
