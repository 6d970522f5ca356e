import { Paper } from "@mantine/core";
import type { ReactNode } from "react";
import { Heading, Note } from "./text.ts";

export function Card({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <Paper component="section" aria-label={title} withBorder p="md" miw={0}>
      <Heading fz="md">{title}</Heading>
      <Note mb="sm">{note}</Note>
      {children}
    </Paper>
  );
}
