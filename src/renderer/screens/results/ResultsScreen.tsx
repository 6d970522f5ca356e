import { Button, Center, Container, Group, List, Loader, Stack, Text } from "@mantine/core";
import { IconTrendingUp } from "@tabler/icons-react";
import type { OpenProject } from "../../ui/openProject.ts";
import { Card } from "../../ui/Card.tsx";
import { Invitation } from "../../ui/EmptyState.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { routeTo } from "../../ui/route.ts";
import { EarningsCard } from "./EarningsCard.tsx";
import { TestCard } from "./TestCard.tsx";
import { TrafficCard } from "./TrafficCard.tsx";
import { useResults } from "./useResults.ts";

export function ResultsScreen({ project }: { project: OpenProject }) {
  const { data, error } = useResults(project);
  if (error) return <Problem error={error} />;
  if (!data) {
    return (
      <Center h="85%">
        <Loader role="status" aria-label="Counting the visits" />
      </Center>
    );
  }
  const { earnings, traffic, tests, currency, reporting } = data;
  const link = (place: string[], text: string, variant = "default") => (
    <Button component="a" href={routeTo("projects", project.id, ...place)} variant={variant}>
      {text}
    </Button>
  );

  if (!earnings && !traffic && tests.length === 0) {
    return (
      <Invitation
        Icon={IconTrendingUp}
        title="See what your finder earns"
        text="Real visits show what sells and where shoppers stop, and they teach the finder. They come back in your own files: nothing passes through us."
      >
        <List type="ordered" size="sm" spacing={4} maw={520} my="xs">
          <List.Item>
            {reporting ? "Reporting is switched on." : "On the Export screen, choose how answers come back."}
          </List.Item>
          <List.Item>Export the finder and put it on your shop.</List.Item>
          <List.Item>In a week or two, drop your orders export or your visits log on the Data screen.</List.Item>
        </List>
        {project.summary.madeUp && (
          <Text size="sm" c="dimmed">
            The sample shop takes no imports, so this needs a project of your own.
          </Text>
        )}
        <Group>
          {link(
            ["export", "answers"],
            reporting ? "Go to Export" : "Choose how answers come back",
            reporting ? "default" : "filled",
          )}
          {link(["data"], "Import orders or visits", reporting ? "filled" : "default")}
        </Group>
      </Invitation>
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
        ) : (
          <Card
            title="What the finder earned"
            note="No order from a shopper who used the finder has come back yet. On Shopify, switch on “Save the answers with the order”, export again, and later import your orders."
          >
            {link(["export"], "Go to Export")}
          </Card>
        )}
        {traffic ? (
          <TrafficCard id={project.id} traffic={traffic} />
        ) : (
          <Card
            title="Where shoppers go"
            note="Orders tell only of those who bought. To see where the others stop, import a log of visits from your own address or from Google Analytics."
          >
            {link(["data"], "Import visits")}
          </Card>
        )}
        {tests.slice(1).map((test, index) => (
          <TestCard key={index} test={test} earlier />
        ))}
      </Stack>
    </Container>
  );
}
