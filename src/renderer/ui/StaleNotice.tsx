import { Alert, Button, Group, Stack } from "@mantine/core";
import { ErrorAlert } from "./ErrorAlert.tsx";
import { useTraining } from "./useFinder.ts";

export function StaleNotice() {
  const training = useTraining();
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
      <ErrorAlert error={training.error} />
    </Stack>
  );
}
