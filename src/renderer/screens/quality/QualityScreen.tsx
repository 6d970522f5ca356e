import { Button, Container, Stack } from "@mantine/core";
import { IconChartBar } from "@tabler/icons-react";
import { useMutation, useQuery } from "@tanstack/react-query";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { answer, projectApi } from "../../ui/api.ts";
import { Invitation } from "../../ui/EmptyState.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { CoverageCard } from "./CoverageCard.tsx";
import { VerdictCard } from "./VerdictCard.tsx";

// The chart library is as large as the rest of the app.
const Charts = onDemand(async () => (await import("./Charts.tsx")).Charts);

export function QualityScreen({ project }: { project: OpenProject }) {
  const { id, finder } = project;
  const { data, error, refetch } = useQuery({
    ...finderQuery(project, "quality", projectApi.quality.$get),
    // An old verdict must not flash up for a finder that has since been learned again.
    gcTime: 0,
  });
  const testing = useMutation({
    mutationFn: () => answer(projectApi.quality.$post({ param: { id }, json: { finder } })),
    onSuccess: () => refetch(),
  });

  if (!data) return <Problem error={error} />;
  const { evaluation } = data;
  if (!evaluation) {
    return (
      <Invitation
        Icon={IconChartBar}
        title="Is it better than showing your best-sellers?"
        text="Asktree sets some of your shoppers aside, learns without them, and checks whether it finds what they really chose. Your finder is not changed."
      >
        <Button disabled={testing.isPending} onClick={() => testing.mutate()}>
          Test my finder
        </Button>
        <Problem error={testing.error} />
      </Invitation>
    );
  }
  const { verdict, measures, coverage, top, method, stale } = evaluation;
  return (
    <Container size={1100} py="lg">
      <Stack>
        {stale && <StaleNotice project={project} />}
        <VerdictCard verdict={verdict} />

        {measures && <Charts measures={measures} top={top} method={method} />}
        <CoverageCard coverage={coverage} top={top} />
      </Stack>
    </Container>
  );
}
