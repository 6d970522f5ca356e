import { TEXTS } from "../../../walk/texts.ts";
import { MAX_WORDING, type Written } from "../../finder/wording.ts";

const BLANK = /\{[^{}]*\}/g;

/** Text as it is kept: on one line, and in one Unicode form. */
export function tidied(text: string): string {
  return text
    .replaceAll(/[ \r\n\t]+/g, " ")
    .trim()
    .normalize();
}

/** Why this text cannot stand at its location, if it cannot. */
export function faultIn({ spot, text }: Written): string | undefined {
  if (text.length > MAX_WORDING) return `It is over the limit of ${MAX_WORDING} characters.`;
  if (spot.part !== "widget") return undefined;
  const original = new Map(Object.entries(TEXTS)).get(spot.name);
  if (original === undefined) return "The widget has no such text.";
  const blanks: string[] = original.match(BLANK) ?? [];
  const unknown = text.match(BLANK)?.find((blank) => !blanks.includes(blank));
  const missing = blanks.find((blank) => text !== "" && !text.includes(blank));
  if (missing && !unknown) return `It needs ${missing}, untranslated, which the widget fills in.`;
  return (
    unknown &&
    `The widget cannot fill in ${unknown}. ${blanks.length > 0 ? `Write ${blanks.join(" and ")}, untranslated.` : "Leave it out."}`
  );
}
