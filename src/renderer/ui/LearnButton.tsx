import { Button, Stack } from "@mantine/core";
import { IconSparkles } from "@tabler/icons-react";
import { useState } from "react";
import { Problem } from "./ErrorAlert.tsx";
import { FinderDialog } from "./FinderDialog.tsx";
import { type OpenProject, useTraining } from "./openProject.ts";

/** Learns the finder again or, where there is none yet, asks what the first should cover. */
export function LearnButton({ project }: { project: OpenProject }) {
  const training = useTraining(project);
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
      <Problem error={training.error} />
      {asking && <FinderDialog project={project} onClose={() => setAsking(false)} />}
    </Stack>
  );
}
