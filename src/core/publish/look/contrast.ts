import { NOTE_STRENGTH } from "../../../walk/look.ts";
import { dot, range } from "../../lib/numbers.ts";

/** Colours are `#rrggbb`. */
export type Palette = { accent: string; background: string; text: string };

export type ContrastResult = { what: string; colour: "text" | "accent"; ratio: number; passes: boolean };

/** WCAG 2.2, success criterion 1.4.3 (AA), for text of ordinary size. */
export const LEAST_CONTRAST = 4.5;

const ENDS = ["#000000", "#ffffff"];
const SHADES = 100;
const LUMA = Float64Array.of(0.2126, 0.7152, 0.0722);

/** Every pair of colours in which the widget sets text. */
export function contrastChecks({ accent, background, text }: Palette): ContrastResult[] {
  const check = (what: string, colour: ContrastResult["colour"], ink: string) => {
    const ratio = contrast(ink, background);
    return { what, colour, ratio, passes: ratio >= LEAST_CONTRAST };
  };
  return [
    check("Questions and answers", "text", text),
    check("Small print and prices", "text", mixed(background, text, NOTE_STRENGTH)),
    check("Buttons and links", "accent", accent),
  ];
}

/** The nearest palette that passes. The background moves only where no text at all would read on it. */
export function readable(palette: Palette): Palette {
  const background = nearest(palette.background, (shade) =>
    ENDS.some((text) => reads({ ...palette, background: shade, text }, "text")),
  );
  const mended = (colour: ContrastResult["colour"]) =>
    nearest(palette[colour], (shade) => reads({ ...palette, background, [colour]: shade }, colour));
  return { background, text: mended("text"), accent: mended("accent") };
}

/** From 1 to 21, by WCAG's definition. */
export function contrast(a: string, b: string): number {
  const [darker, lighter] = [a, b].map(luminance).toSorted((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

function reads(palette: Palette, colour: ContrastResult["colour"]): boolean {
  return contrastChecks(palette).every((check) => check.passes || check.colour !== colour);
}

/** Darkens or lightens a colour as little as will do. */
function nearest(colour: string, suits: (shade: string) => boolean): string {
  return (
    range(SHADES + 1)
      .flatMap((shade) => ENDS.map((end) => mixed(colour, end, shade / SHADES)))
      .find(suits) ?? colour
  );
}

function luminance(colour: string): number {
  const linear = Float64Array.from(channels(colour), (channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return dot(linear, LUMA);
}

function mixed(from: string, to: string, share: number): string {
  const ends = channels(to);
  const blend = channels(from).map((channel, index) => Math.round(channel + share * (ends[index] - channel)));
  return `#${blend.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
