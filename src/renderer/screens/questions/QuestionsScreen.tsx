import { Container, Group, Stack, Tabs } from "@mantine/core";
import { LearnButton } from "../../ui/LearnButton.tsx";
import { useProject } from "../../ui/project.ts";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { NeedsPanel } from "./NeedsPanel.tsx";
import { NoReviewText } from "./NoReviewText.tsx";
import { SizeCharts } from "./SizeCharts.tsx";

export function QuestionsScreen() {
  const project = useProject();
  return (
    <Container size={1100} py="xl">
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <ScreenTitle
            title="What your finder can ask"
            note="Asktree picks the most useful of these. Your changes reach the finder when it next learns."
          />
          {project.summary.counts.products > 0 && <LearnButton />}
        </Group>
        <Tabs defaultValue="needs">
          <Tabs.List mb="md">
            <Tabs.Tab value="needs">Needs from reviews</Tabs.Tab>
            <Tabs.Tab value="sizes">Size charts</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="needs">
            {project.summary.counts.reviews > 0 ? <NeedsPanel /> : <NoReviewText />}
          </Tabs.Panel>
          <Tabs.Panel value="sizes">
            <SizeCharts />
          </Tabs.Panel>
        </Tabs>
      </Stack>
    </Container>
  );
}
