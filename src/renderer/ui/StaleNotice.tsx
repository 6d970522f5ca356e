import { Alert, Button, Group, Stack } from "@mantine/core";
import { Problem } from "./ErrorAlert.tsx";
import { type OpenProject, useTraining } from "./openProject.ts";

export function StaleNotice({ project }: { project: OpenProject }) {
  const training = useTraining(project);
  return (
    <Stack gap="xs">
      <Alert color="yellow" py="xs">
        <Group justify="space-between">
          Your data has changed since this finder was learned.
          <Button size="xs" variant="default" onClick={() => training.mutate({})}>
            Learn from it
          </Button>
        </Group>
      </Alert>
      <Problem error={training.error} />
    </Stack>
  );
}
