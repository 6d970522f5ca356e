import { Button, type ButtonProps } from "@mantine/core";
import { useProject } from "./project.ts";
import { routeTo } from "./route.ts";

/** A button that leads to another screen of the open project. */
export function ScreenLink({ to, ...button }: ButtonProps & { to: string[] }) {
  return <Button component="a" href={routeTo("projects", useProject().id, ...to)} {...button} />;
}
