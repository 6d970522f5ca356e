import { Container, Group, Stack, Tabs } from "@mantine/core";
import { LearnButton } from "../../ui/LearnButton.tsx";
import { canTrain, type OpenProject } from "../../ui/openProject.ts";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { SizeCharts } from "./SizeCharts.tsx";
import { NeedsPanel } from "./NeedsPanel.tsx";
import { NoReviewText } from "./NoReviewText.tsx";

export function QuestionsScreen({ project }: { project: OpenProject }) {
  return (
    <Container size={1100} py="xl">
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <ScreenTitle
            title="What your finder can ask"
            note="Asktree picks the most useful of these. Your changes reach the finder when it next learns."
          />
          {canTrain(project) && <LearnButton project={project} />}
        </Group>
        <Tabs defaultValue="needs">
          <Tabs.List mb="md">
            <Tabs.Tab value="needs">Needs from reviews</Tabs.Tab>
            <Tabs.Tab value="sizes">Size charts</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="needs">
            {project.summary.counts.reviews > 0 ? <NeedsPanel project={project} /> : <NoReviewText project={project} />}
          </Tabs.Panel>
          <Tabs.Panel value="sizes">
            <SizeCharts project={project} />
          </Tabs.Panel>
        </Tabs>
      </Stack>
    </Container>
  );
}
