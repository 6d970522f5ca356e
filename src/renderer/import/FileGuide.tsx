import { Code, Group, Paper, SimpleGrid, Text } from "@mantine/core";

const FILES = [
  {
    title: "Products",
    needs: ["product_id", "name"],
    more: "Add price, image, url, stock, and anything else that describes them.",
  },
  {
    title: "Shoppers",
    needs: ["shopper_id"],
    more: "Each further column, such as a survey answer, can become a question.",
  },
  { title: "Orders", needs: ["order_id", "product_id"], more: "Add shopper_id, so that Asktree sees who chose what." },
  {
    title: "Reviews",
    needs: ["shopper_id", "product_id"],
    more: "Add rating and text. Either orders or reviews will do.",
  },
];

export function FileGuide() {
  return (
    <SimpleGrid cols={4}>
      {FILES.map(({ title, needs, more }) => (
        <Paper key={title} withBorder p="md">
          <Text fw={600}>{title} file</Text>
          <Group gap={4} my="xs">
            {needs.map((column) => (
              <Code key={column}>{column}</Code>
            ))}
          </Group>
          <Text size="sm" c="dimmed">
            {more}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
