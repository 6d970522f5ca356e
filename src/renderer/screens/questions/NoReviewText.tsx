import { Button, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import { IconMessages } from "@tabler/icons-react";
import type { OpenProject } from "../../ui/openProject.ts";
import { routeTo } from "../../ui/route.ts";

export function NoReviewText({ project }: { project: OpenProject }) {
  return (
    <Stack align="center" gap="sm" py={64} maw={560} mx="auto" ta="center">
      <ThemeIcon size={64} radius="xl" variant="light">
        <IconMessages size={32} />
      </ThemeIcon>
      <Title order={3} fz="xl">
        There are no written reviews to read
      </Title>
      <Text c="dimmed">
        In reviews, shoppers say what they bought something for: “great for commuting”, “I have sensitive skin”. Asktree
        turns that into boxes to tick. Export your reviews with their text from your review app; a thousand or more work
        best. Until then, the finder asks about your products and anything else that you know of your shoppers.
      </Text>
      <Button component="a" href={routeTo("projects", project.id, "data")} variant="default">
        Add your reviews
      </Button>
    </Stack>
  );
}
