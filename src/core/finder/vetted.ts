import { isPageAddress } from "../../walk/addresses.ts";
import { fontFamily, hexColour, MAX_RADIUS } from "./appearance.ts";
import { beaconFault } from "./tracking.ts";
import { languageTag } from "./languages.ts";
import { PICTURE_FILE } from "./pictures.ts";
import type { Curation } from "./curation.ts";

/**
 * A project may come from anyone, with a curation that no screen has checked. What a browser would run or fetch, and
 * the app would have refused, goes back to its default.
 */
export function vetted(curation: Curation): Curation {
  const { look, extras, tracking, pictures, languages } = curation;
  const colour = (code?: string) => only(code, (text) => hexColour(text) === text);
  return {
    ...curation,
    look: look && {
      accent: colour(look.accent),
      background: colour(look.background),
      text: colour(look.text),
      font: only(look.font, (font) => Boolean(fontFamily(font)) && !font.includes(";")),
      radius: only(look.radius, (radius) => Number.isInteger(radius) && radius >= 0 && radius <= MAX_RADIUS),
    },
    extras: extras && {
      ...extras,
      shopAddress: only(extras.shopAddress, (address) => /^https?:$/.test(new URL(address).protocol)),
      email: only(extras.email, ({ action }) => isPageAddress(action)),
    },
    tracking: tracking && { ...tracking, beacon: only(tracking.beacon, (address) => !beaconFault(address)) },
    pictures: pictures?.filter(({ picture }) => !("file" in picture) || PICTURE_FILE.test(picture.file)),
    languages: only(languages, (tags) => tags.length > 0 && tags.every((tag) => languageTag(tag) === tag)),
  };
}

/** The app's own checks refuse by throwing. */
function only<T>(value: T | undefined, isFit: (value: T) => boolean): T | undefined {
  try {
    return value !== undefined && isFit(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
