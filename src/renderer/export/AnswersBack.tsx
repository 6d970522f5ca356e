import { Accordion, Paper, Text } from "@mantine/core";
import type { OpenProject } from "../project/openProject.ts";
import { TrackingSettings } from "../results/TrackingSettings.tsx";

/** Folded away, except for Shopify, where one switch is all that it takes. */
export function AnswersBack({ project, shopify }: { project: OpenProject; shopify: boolean }) {
  return (
    <Paper withBorder style={{ overflow: "hidden" }}>
      <Accordion order={3} defaultValue={shopify ? "answers" : null}>
        <Accordion.Item value="answers" bd={0}>
          <Accordion.Control>
            <Text span fw={650}>
              Bring the answers back
            </Text>{" "}
            <Text span size="sm" c="dimmed" ml={6}>
              Optional: see what the finder earns, or run an A/B test.
            </Text>
          </Accordion.Control>
          <Accordion.Panel>
            <TrackingSettings project={project} shopify={shopify} />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
    </Paper>
  );
}
