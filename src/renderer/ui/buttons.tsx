import { Button, type ButtonProps } from "@mantine/core";
import { useProject } from "./project.ts";
import { routeTo } from "./route.ts";

/** For an action in a row of a list or table. */
export const RowButton = Button.withProps({ size: "compact-xs", variant: "subtle" });

/** For an action under a list, such as "Show more". */
export const TextButton = Button.withProps({ size: "compact-sm", variant: "subtle" });

/** A button that leads to another screen of the open project. */
export function ScreenLink({ to, ...button }: ButtonProps & { to: string[] }) {
  return <Button component="a" href={routeTo("projects", useProject().id, ...to)} {...button} />;
}
