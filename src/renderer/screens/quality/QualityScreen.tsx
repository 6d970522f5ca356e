import { Button, Container, Stack } from "@mantine/core";
import { IconChartBar } from "@tabler/icons-react";
import { projectApi } from "../../ui/api.ts";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { lazyComponent } from "../../ui/lazyComponent.tsx";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { useGet, usePost } from "../../ui/useApi.ts";
import { CoverageCard } from "./CoverageCard.tsx";
import { VerdictCard } from "./VerdictCard.tsx";

// The chart library is as large as the rest of the app.
const Charts = lazyComponent(async () => (await import("./Charts.tsx")).Charts);

export function QualityScreen() {
  // An old verdict must not flash up for a finder that has since been learned again.
  const { data, error, refetch } = useGet(projectApi.quality, {}, { gcTime: 0 });
  const testing = usePost(projectApi.quality, { onSuccess: () => refetch() });

  if (!data) return <ErrorAlert error={error} />;
  const { evaluation } = data;
  if (!evaluation) {
    return (
      <EmptyState
        Icon={IconChartBar}
        title="Is it better than showing your best-sellers?"
        text="Asktree sets some of your shoppers aside, learns without them, and checks whether it finds what they really chose. Your finder is not changed."
      >
        <Button disabled={testing.isPending} onClick={() => testing.mutate({})}>
          Test my finder
        </Button>
        <ErrorAlert error={testing.error} />
      </EmptyState>
    );
  }
  const { verdict, measures, coverage, top, method, stale } = evaluation;
  return (
    <Container size={1100} py="lg">
      <Stack>
        {stale && <StaleNotice />}
        <VerdictCard verdict={verdict} />

        {measures && <Charts measures={measures} top={top} method={method} />}
        <CoverageCard coverage={coverage} top={top} />
      </Stack>
    </Container>
  );
}
