import { Paper, SimpleGrid, Switch, Text } from "@mantine/core";
import { counted } from "../../../core/lib/text.ts";
import type { Needs } from "./useNeeds.ts";

export function Topics({ topics, onSwitch }: { topics: Needs["topics"]; onSwitch: (on: boolean) => void }) {
  return (
    <Paper withBorder px="md" py="sm">
      <Switch
        label="Group needs into topics"
        description="Needs that the same shoppers mention share one box. There are fewer boxes, but each says less."
        checked={topics !== null}
        onChange={(event) => onSwitch(event.target.checked)}
      />
      {topics && topics.length > 0 && (
        <SimpleGrid component="ul" aria-label="Topics" cols={3} verticalSpacing="xs" p={0} mb={0} mt="sm">
          {topics.map(({ id, label, members, count }) => (
            <li key={id} style={{ listStyle: "none" }}>
              <Text size="sm" fw={600} truncate title={label}>
                {label}
              </Text>
              <Text size="xs" c="dimmed" truncate title={members.join(", ")}>
                {counted(count, "review")}, {counted(members.length, "need")}
              </Text>
            </li>
          ))}
        </SimpleGrid>
      )}
    </Paper>
  );
}
