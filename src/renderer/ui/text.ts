import { Text, Title } from "@mantine/core";

export const Note = Text.withProps({ size: "sm", c: "dimmed" });
export const Hint = Text.withProps({ size: "xs", c: "dimmed" });
export const Strong = Text.withProps({ size: "sm", fw: 600 });
export const Heading = Title.withProps({ order: 3, fz: "sm" });
