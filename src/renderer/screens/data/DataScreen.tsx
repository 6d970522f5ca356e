import { Container, Group, Stack } from "@mantine/core";
import { FileGuide } from "../import/FileGuide.tsx";
import { Importer } from "../import/Importer.tsx";
import { LearnButton } from "../../ui/LearnButton.tsx";
import { canTrain, type OpenProject } from "../../ui/openProject.ts";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { CountTiles } from "./CountTiles.tsx";
import { DataTabs } from "./DataTabs.tsx";

export function DataScreen({ project }: { project: OpenProject }) {
  const { counts, madeUp } = project.summary;
  const empty = counts.products + counts.shoppers === 0;

  return (
    <Container size={empty ? 1000 : 1200} py="lg">
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <ScreenTitle
            title={empty ? "Add your shop's files" : madeUp ? "The sample shop's data" : "Your shop's data"}
            note={
              madeUp
                ? "All of it is made up. Start a new project to use your own files."
                : "Asktree learns from your catalog, what shoppers told you and what they chose."
            }
          />
          {canTrain(project) && <LearnButton project={project} />}
        </Group>
        {!madeUp && <Importer id={project.id} roomy={empty} />}
        {!empty && <CountTiles counts={counts} />}
        {!empty && <DataTabs id={project.id} counts={counts} />}
        {counts.orders + counts.reviews === 0 && <FileGuide />}
      </Stack>
    </Container>
  );
}
