import { Group, Paper, SimpleGrid, Text } from "@mantine/core";
import type { ProjectSummary } from "../../ui/api.ts";

export function CountTiles({ counts }: Pick<ProjectSummary, "counts">) {
  const tiles = [
    { label: "Products", count: counts.products, note: `${counts.sellable.toLocaleString("en")} available` },
    { label: "Shoppers", count: counts.shoppers },
    { label: "Orders", count: counts.orders },
    { label: "Reviews", count: counts.reviews },
  ];
  return (
    <SimpleGrid cols={4}>
      {tiles.map(({ label, count, note }) => (
        <Paper key={label} withBorder px="md" py="xs" role="group" aria-label={label}>
          <Text size="sm" c="dimmed">
            {label}
          </Text>
          <Group gap="xs" align="baseline">
            <Text fz={24} fw={650} lh={1.3}>
              {count.toLocaleString("en")}
            </Text>
            <Text size="sm" c="dimmed">
              {note}
            </Text>
          </Group>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
