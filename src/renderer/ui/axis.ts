export const AXIS = { tick: { fontSize: 12, fill: "var(--mantine-color-text)" }, tickLine: false, axisLine: false };
