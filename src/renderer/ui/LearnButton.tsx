import { Button, Stack } from "@mantine/core";
import { IconSparkles } from "@tabler/icons-react";
import { useState } from "react";
import { RowButton } from "./buttons.tsx";
import { ErrorAlert } from "./ErrorAlert.tsx";
import { FinderDialog } from "./FinderDialog.tsx";
import { useProject } from "./project.ts";
import { useTraining } from "./useFinder.ts";

/** Learns the finder again, or the first one, which covers the whole catalog unless a part is asked for. */
export function LearnButton() {
  const project = useProject();
  const training = useTraining();
  const [asking, setAsking] = useState(false);
  return (
    <Stack gap={4} align="flex-end" flex="none">
      <Button size="md" leftSection={<IconSparkles size={18} />} onClick={() => training.mutate({})}>
        {project.finder ? "Learn again" : "Learn my finder"}
      </Button>
      {!project.finder && <RowButton onClick={() => setAsking(true)}>For one part of the catalog…</RowButton>}
      <ErrorAlert error={training.error} />
      {asking && <FinderDialog onClose={() => setAsking(false)} />}
    </Stack>
  );
}
