import { Button, Stack } from "@mantine/core";
import { IconSparkles } from "@tabler/icons-react";
import { useState } from "react";
import { ErrorAlert } from "./ErrorAlert.tsx";
import { FinderDialog } from "./FinderDialog.tsx";
import { useProject } from "./project.ts";
import { useTraining } from "./useFinder.ts";

/** Learns the finder again or, where there is none yet, asks what the first should cover. */
export function LearnButton() {
  const project = useProject();
  const training = useTraining();
  const [asking, setAsking] = useState(false);
  return (
    <Stack gap="xs" align="flex-end" flex="none">
      <Button
        size="md"
        leftSection={<IconSparkles size={18} />}
        onClick={() => (project.finder ? training.mutate({}) : setAsking(true))}
      >
        {project.finder ? "Learn again" : "Learn my finder"}
      </Button>
      <ErrorAlert error={training.error} />
      {asking && <FinderDialog onClose={() => setAsking(false)} />}
    </Stack>
  );
}
