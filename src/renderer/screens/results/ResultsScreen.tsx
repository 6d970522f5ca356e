import { Container, Group, List, Stack } from "@mantine/core";
import { IconTrendingUp } from "@tabler/icons-react";
import { NO_CHECKOUT, noEarningsText, orderSteps } from "../../../core/analysis/results/resultWords.ts";
import { isAwayFromShop } from "../../../core/publish/export/targets.ts";
import { ScreenLink } from "../../ui/buttons.tsx";
import { Card } from "../../ui/Card.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { Note } from "../../ui/text.ts";
import { EarningsCard } from "./EarningsCard.tsx";
import { TestCard } from "./TestCard.tsx";
import { TrafficCard } from "./TrafficCard.tsx";
import { useResults } from "./useResults.ts";

export function ResultsScreen() {
  const project = useProject();
  const { data, error } = useResults();
  if (error || !data) return <Pending screen doing="Counting the visits" error={error} />;
  const { earnings, traffic, tests, currency, reporting, target } = data;
  const steps = (
    <List type="ordered" size="sm" spacing={4} maw={520} my="xs" ta="left">
      {orderSteps(data).map((step) => (
        <List.Item key={step}>{step}</List.Item>
      ))}
    </List>
  );

  if (!earnings && !traffic && tests.length === 0) {
    return (
      <EmptyState
        Icon={IconTrendingUp}
        title="See what your finder earns"
        text="Real visits show what sells and where shoppers stop, and they teach the finder. They come back in your own files: nothing passes through us."
      >
        {steps}
        {project.summary.madeUp && <Note>The sample shop takes no imports, so this needs a project of your own.</Note>}
        <Group>
          <ScreenLink to={["export", "answers"]} variant={reporting ? "default" : "filled"}>
            {reporting ? "Go to Publish" : "Choose how answers come back"}
          </ScreenLink>
          <ScreenLink to={["data"]} variant={reporting ? "filled" : "default"}>
            Import orders or visits
          </ScreenLink>
        </Group>
      </EmptyState>
    );
  }
  return (
    <Container size={1100} py="lg">
      <Stack>
        {tests.slice(0, 1).map((test) => (
          <TestCard key="latest" test={test} />
        ))}
        {earnings ? (
          <EarningsCard earnings={earnings} currency={currency} />
        ) : isAwayFromShop(target) ? (
          <Note>{NO_CHECKOUT}</Note>
        ) : (
          <Card title="What the finder earned" note={noEarningsText(traffic?.funnel.bought ?? 0)}>
            {steps}
            <ScreenLink to={["export", "answers"]} variant="default">
              Go to Publish
            </ScreenLink>
          </Card>
        )}
        {traffic ? (
          <TrafficCard traffic={traffic} />
        ) : (
          <Card
            title="Where shoppers go"
            note="Orders tell only of those who bought. To see where the others stop, import a log of visits from your own address or from Google Analytics."
          >
            <ScreenLink to={["data"]} variant="default">
              Import visits
            </ScreenLink>
          </Card>
        )}
        {tests.slice(1).map((test, index) => (
          <TestCard key={index} test={test} earlier />
        ))}
      </Stack>
    </Container>
  );
}
