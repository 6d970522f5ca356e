import { DEFAULT_LOOK, type Layout } from "../../../walk/look.ts";

export type Theme = typeof DEFAULT_LOOK & { font?: string; layout?: Layout };

/** Starting points. Choosing one copies it into the look, so a later change to a theme changes nobody's finder. */
export const THEMES: Record<string, Theme> = {
  Fresh: DEFAULT_LOOK,
  Minimal: {
    accent: "#111111",
    background: "#ffffff",
    text: "#111111",
    radius: 0,
    font: '"Helvetica Neue", "Arial", sans-serif',
    layout: "list",
  },
  Boutique: {
    accent: "#8a4b2a",
    background: "#faf5ee",
    text: "#2e2520",
    radius: 3,
    font: '"Georgia", serif',
    layout: "centred",
  },
  Soft: { accent: "#b0306a", background: "#fff6f8", text: "#3a2230", radius: 20, layout: "pills" },
  Bold: {
    accent: "#2340e0",
    background: "#f3f5ff",
    text: "#0e1440",
    radius: 6,
    font: "system-ui, sans-serif",
    layout: "outlined",
  },
  Night: { accent: "#ffc857", background: "#14171f", text: "#f3f4f7", radius: 12, layout: "tiles" },
};
