/** What she has changed of the widget's appearance. Colours are `#rrggbb`; the radius is in pixels. */
export type Look = {
  accent?: string;
  background?: string;
  text?: string;
  font?: string;
  radius?: number;
  /** Her own words for the widget's buttons and headings, by language and then by the keys of `TEXTS`. */
  texts?: Record<string, Record<string, string>>;
};
