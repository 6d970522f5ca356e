import { createTheme, type CSSVariablesResolver, Modal } from "@mantine/core";

const FONT = "'Inter Variable', system-ui, sans-serif";

export const theme = createTheme({
  fontFamily: FONT,
  headings: { fontFamily: FONT, fontWeight: "650" },
  defaultRadius: "md",
  primaryColor: "pine",
  primaryShade: 7,
  colors: {
    pine: [
      "#edf8f5",
      "#d9f0ea",
      "#b0e0d4",
      "#82cdbc",
      "#54b6a1",
      "#2e9d87",
      "#158772",
      "#0b7261",
      "#095c4f",
      "#07483e",
    ],
  },
  components: {
    Modal: Modal.extend({
      defaultProps: { centered: true, closeButtonProps: { "aria-label": "Close" } },
      styles: { title: { fontWeight: 650 } },
    }),
  },
});

/** Mantine's own dimmed grey is too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { "--mantine-color-dimmed": "#5a6572", "--mantine-color-text": "#1c2430", "--mantine-color-body": "#fff" },
  dark: {},
});
