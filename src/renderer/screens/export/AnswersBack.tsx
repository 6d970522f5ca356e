import { Accordion, Paper, Text } from "@mantine/core";
import type { OpenProject } from "../../ui/openProject.ts";
import { TrackingSettings } from "../results/TrackingSettings.tsx";
import { useRoute } from "../../ui/route.ts";

/** Folded away, except for Shopify, where one switch is all that it takes, and when she has come for it. */
export function AnswersBack({ project, shopify }: { project: OpenProject; shopify: boolean }) {
  const asked = useRoute()[3] === "answers";
  return (
    <Paper withBorder style={{ overflow: "hidden" }}>
      <Accordion order={3} defaultValue={shopify || asked ? "answers" : null}>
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
