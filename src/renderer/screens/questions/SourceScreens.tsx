import { Container, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { LearnButton } from "../../ui/LearnButton.tsx";
import { useProject } from "../../ui/project.ts";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { NeedsPanel } from "./NeedsPanel.tsx";
import { NoReviewText } from "./NoReviewText.tsx";
import { SizeCharts } from "./SizeCharts.tsx";

export function NeedsScreen() {
  const { reviews } = useProject().summary.counts;
  return <Source title="Needs from reviews">{reviews > 0 ? <NeedsPanel /> : <NoReviewText />}</Source>;
}

export function SizeChartsScreen() {
  return (
    <Source title="Size charts">
      <SizeCharts />
    </Source>
  );
}

/** These belong to the shop, and every finder learns from them. */
function Source({ title, children }: { title: string; children: ReactNode }) {
  const { products } = useProject().summary.counts;
  return (
    <Container size={1100} py="xl">
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <ScreenTitle title={title} note="Your changes here reach the finder when it next learns." />
          {products > 0 && <LearnButton />}
        </Group>
        {children}
      </Stack>
    </Container>
  );
}
