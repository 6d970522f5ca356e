import { Button } from "@mantine/core";
import { IconUsers } from "@tabler/icons-react";
import { ScreenLink } from "../../ui/buttons.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { CaseExplorer } from "./CaseExplorer.tsx";
import { useCaseOverview } from "./useCases.ts";

const TITLE = "What did shoppers like this one choose?";

export function CasesScreen() {
  const project = useProject();
  const { data: overview, error, refetch } = useCaseOverview();
  if (project.summary.counts.products === 0) {
    return (
      <EmptyState
        Icon={IconUsers}
        title={TITLE}
        text="Every order, review and finder visit is a case to learn from. Import your products and orders, or one table with a case in each row."
      >
        <ScreenLink to={["data"]}>Import files</ScreenLink>
      </EmptyState>
    );
  }
  if (overview) return <CaseExplorer overview={overview} />;
  if (error || overview === undefined) return <Pending screen doing="Reading your cases" error={error} />;
  return (
    <EmptyState Icon={IconUsers} title={TITLE} text="Asktree has to read your orders, reviews and finder visits first.">
      <Button onClick={() => void refetch()}>Read them</Button>
    </EmptyState>
  );
}
