import { Alert, Badge, createTheme, type CSSVariablesResolver, Menu, Modal, NumberInput } from "@mantine/core";

const FONT = "'Inter Variable', system-ui, sans-serif";

export const theme = createTheme({
  fontFamily: FONT,
  headings: { fontFamily: FONT, fontWeight: "650" },
  defaultRadius: "md",
  respectReducedMotion: true,
  primaryColor: "pine",
  primaryShade: 7,
  colors: {
    dark: [
      "#e3e8ec",
      "#ced5dc",
      "#b6c0ca",
      "#8793a0",
      "#414c57",
      "#303941",
      "#262d34",
      "#1c2227",
      "#14181c",
      "#0e1114",
    ],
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
    Badge: Badge.extend({ defaultProps: { tt: "none", variant: "light" } }),
    Alert: Alert.extend({ styles: { message: { overflowWrap: "anywhere" } } }),
    // The placeholder is no menu item, and ARIA allows nothing else in a menu.
    Menu: Menu.extend({ defaultProps: { withInitialFocusPlaceholder: false } }),
    // The app is in English, where the comma of 1,500 is no decimal point.
    NumberInput: NumberInput.extend({ defaultProps: { allowedDecimalSeparators: ["."] } }),
    Modal: Modal.extend({
      defaultProps: { centered: true, closeButtonProps: { "aria-label": "Close" } },
      styles: { title: { fontWeight: 650 } },
    }),
  },
});

const DANGER = { "--mantine-color-red-filled": "#c92a2a", "--mantine-color-red-filled-hover": "#b42323" };

/** Mantine's own greys, and its red, yellow, orange and green as text, are too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...DANGER,
    "--mantine-color-dimmed": "#5a6572",
    "--mantine-color-placeholder": "#6b7682",
    "--mantine-color-text": "#1c2430",
    "--mantine-color-error": "#b42323",
    ...readable("red", "#b42323"),
    ...readable("orange", "#a33a08"),
    ...readable("yellow", "#7a5200"),
    ...readable("green", "#1f6b30"),
    ...readable("teal", "#066649"),
    ...readable("blue", "#165a9b"),
  },
  dark: {
    ...DANGER,
    "--mantine-color-error": "var(--mantine-color-red-4)",
    "--mantine-color-pine-light": "#17403a",
    "--mantine-color-pine-light-hover": "#1b4d45",
  },
});

function readable(colour: string, shade: string) {
  return Object.fromEntries(
    ["text", "light-color", "outline"].map((use) => [`--mantine-color-${colour}-${use}`, shade]),
  );
}
