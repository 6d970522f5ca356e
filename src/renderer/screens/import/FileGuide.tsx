import { Paper, SimpleGrid, Text } from "@mantine/core";
import { Note } from "../../ui/text.ts";

const FILES = [
  {
    title: "Products",
    use: "Enough for a first finder.",
    from: "Shopify or WooCommerce: Products, then Export. A Google Merchant feed or your own sheet works too.",
  },
  {
    title: "Orders",
    use: "Ranks products by what sells.",
    from: "Shopify: Orders, then Export. Names, emails and addresses are never stored.",
  },
  {
    title: "Reviews",
    use: "Finds what shoppers need.",
    from: "The export from Judge.me, Yotpo, Okendo or Loox, or any sheet of ratings and text.",
  },
  {
    title: "Survey answers",
    use: "Turns answers into questions.",
    from: "A row for each shopper, with the same id or email as in your orders.",
  },
];

export function FileGuide() {
  return (
    <SimpleGrid cols={4}>
      {FILES.map(({ title, use, from }) => (
        <Paper key={title} withBorder p="md">
          <Text fw={600}>{title}</Text>
          <Text size="sm" mb="xs">
            {use}
          </Text>
          <Note>{from}</Note>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
