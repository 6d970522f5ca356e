export const LAYOUTS = ["cards", "list", "centred", "pills", "outlined", "tiles"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** What the merchandiser has changed of the widget's appearance. Colours are `#rrggbb`; the radius is in pixels. */
export type Look = {
  accent?: string;
  background?: string;
  text?: string;
  /** A CSS `font-family`. Without one, the widget has the page's font; it never loads one. */
  font?: string;
  radius?: number;
  /** The shape of the answers, headings and cards. */
  layout?: Layout;
  /** A screen with a promise and a button, before the first question. */
  openingScreen?: boolean;
  /** Answers that have no picture take that of a product that suits them. */
  pictureCards?: boolean;
  /** Colours are shown as swatches, unless this is `false`. */
  swatches?: boolean;
  /** The merchandiser's own styles, which a bundle has as part of `css`. */
  ownCss?: string;
  /** The layout's styles. They travel with the finder, so that asktree.js carries only the standard one. */
  css?: string;
  /** Custom words for the widget's buttons and headings, by language and then by the keys of `TEXTS`. */
  texts?: Record<string, Record<string, string>>;
};

/**
 * All text is `text` or `accent` on `background`, or `background` on `accent`; notes are
 * `NOTE_STRENGTH` of `text`, mixed with `background` in sRGB.
 */
export const DEFAULT_LOOK = { accent: "#0b7261", background: "#ffffff", text: "#1c2430", radius: 10 };
export const NOTE_STRENGTH = 0.75;

/** How many products a screen shows before "Show more". */
export const FIRST_SHOWN = 4;
