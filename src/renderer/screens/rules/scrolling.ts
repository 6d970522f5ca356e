/** Props for a long dropdown. The list itself scrolls: a screen reader cannot tell that Mantine's wrapper is part of it. */
export const SCROLLING = { withScrollArea: false, styles: { options: { maxHeight: 240, overflowY: "auto" } } } as const;
