import { Button, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import { IconSitemap } from "@tabler/icons-react";
import { routeTo } from "../shell/route.ts";
import { LearnButton } from "./LearnButton.tsx";
import { canTrain, type OpenProject } from "./openProject.ts";

export function Untrained({ project }: { project: OpenProject }) {
  const ready = canTrain(project);
  return (
    <Stack align="center" justify="center" h="85%" gap="sm">
      <ThemeIcon size={64} radius="xl" variant="light">
        <IconSitemap size={32} />
      </ThemeIcon>
      <Title order={2} fz="xl">
        There is no finder yet
      </Title>
      <Text c="dimmed">
        {ready
          ? "Your data is in, so Asktree can learn one."
          : "Asktree learns one from your catalog, and from your orders and reviews."}
      </Text>
      {ready ? (
        <LearnButton project={project} />
      ) : (
        <Button component="a" href={routeTo("projects", project.id, "data")}>
          Add your files
        </Button>
      )}
    </Stack>
  );
}
