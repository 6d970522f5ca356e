import { Button } from "@mantine/core";
import { IconSitemap } from "@tabler/icons-react";
import { Invitation } from "../ui/EmptyState.tsx";
import { routeTo } from "../ui/route.ts";
import { LearnButton } from "../ui/LearnButton.tsx";
import { canTrain, type OpenProject } from "../ui/openProject.ts";

export function Untrained({ project }: { project: OpenProject }) {
  const ready = canTrain(project);
  return (
    <Invitation
      Icon={IconSitemap}
      title="There is no finder yet"
      text={
        ready
          ? "Your data is in, so Asktree can learn one."
          : "Asktree learns one from your catalog, and from your orders and reviews."
      }
    >
      {ready ? (
        <LearnButton project={project} />
      ) : (
        <Button component="a" href={routeTo("projects", project.id, "data")}>
          Add your files
        </Button>
      )}
    </Invitation>
  );
}
