/** A main colour, a darker one for details, and the tint behind them. */
export type Colours = { readonly paint: string; readonly shade: string; readonly tint: string };

export const INK = "#334";

export const COLOURS: readonly Colours[] = [
  { paint: "#199", shade: "#166", tint: "#e0f2f0" },
  { paint: "#e54", shade: "#a33", tint: "#fdeae4" },
  { paint: "#37d", shade: "#249", tint: "#e4edfb" },
  { paint: "#e91", shade: "#a61", tint: "#fdf2da" },
  { paint: "#594", shade: "#363", tint: "#e9f3e0" },
  { paint: "#85c", shade: "#538", tint: "#efe9fa" },
  { paint: "#d47", shade: "#935", tint: "#fce8ee" },
];

export const line = (colour: string, width: number, path: string) =>
  `<path stroke='${colour}' stroke-width='${width}' d='${path}'/>`;

export const solid = (colour: string, path: string) => `<path fill='${colour}' stroke='${colour}' d='${path}'/>`;

/** A circle as path data, so that it can share an element with other strokes. */
export const ring = (x: number, y: number, radius: number) => `M${x},${y - radius}a${radius},${radius},0,1,0,.1,0`;

/** Sets shapes on a 96 x 72 card with the ground at y = 61. Paths use commas, since an encoded space is three bytes. */
export function picture({ tint }: Colours, shapes: string): string {
  const svg =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 96 72' fill='none' " +
    "stroke-linecap='round' stroke-linejoin='round'>" +
    `<path fill='${tint}' d='M0,0H96V72H0'/><path fill='#0001' d='M10,61a38,2,0,1,0,0-.1'/>${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURI(svg).replaceAll("#", "%23")}`;
}
