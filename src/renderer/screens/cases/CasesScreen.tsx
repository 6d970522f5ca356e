import { Button, Center, Loader } from "@mantine/core";
import { IconUsers } from "@tabler/icons-react";
import type { OpenProject } from "../../ui/openProject.ts";
import { Invitation } from "../../ui/EmptyState.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { routeTo } from "../../ui/route.ts";
import { useOverview } from "./useCases.ts";
import { Workbench } from "./CaseExplorer.tsx";

const TITLE = "What did shoppers like this one choose?";

export function CasesScreen({ project }: { project: OpenProject }) {
  const { data: overview, error, refetch } = useOverview(project);
  if (project.summary.counts.products === 0) {
    return (
      <Invitation
        Icon={IconUsers}
        title={TITLE}
        text="Every order, review and finder visit is a case to learn from. Import your products and orders, or one table with a case in each row."
      >
        <Button component="a" href={routeTo("projects", project.id, "data")}>
          Import files
        </Button>
      </Invitation>
    );
  }
  if (overview) return <Workbench project={project} overview={overview} />;
  if (error) return <Problem error={error} />;
  if (overview === undefined) {
    return (
      <Center h="85%">
        <Loader role="img" aria-label="Reading your cases" />
      </Center>
    );
  }
  return (
    <Invitation Icon={IconUsers} title={TITLE} text="Asktree has to read your orders, reviews and finder visits first.">
      <Button onClick={() => void refetch()}>Read them</Button>
    </Invitation>
  );
}
