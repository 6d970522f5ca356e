import { Container, Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import type { ProjectSummary } from "../../ui/api.ts";
import { LearnButton } from "../../ui/LearnButton.tsx";
import { useProject } from "../../ui/project.ts";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { Note } from "../../ui/text.ts";
import { Importer } from "../import/Importer.tsx";
import { ShopImporter } from "../import/ShopImporter.tsx";
import { DataTabs } from "./DataTabs.tsx";

export function DataScreen() {
  const project = useProject();
  const { counts, gone, madeUp } = project.summary;
  const empty = counts.products + counts.shoppers === 0;

  return (
    <Container size={empty ? 1000 : 1200} py="lg">
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <ScreenTitle
            title={empty ? "Add your shop's files" : madeUp ? "The sample shop's data" : "Your shop's data"}
            note={
              madeUp
                ? "All of it is made up. Start a new project to use your own files."
                : "Asktree learns from your catalog, what shoppers told you and what they chose."
            }
          />
          {project.summary.counts.products > 0 && <LearnButton />}
        </Group>
        {!madeUp && <Importer large={empty} />}
        {!madeUp && <ShopImporter />}
        {!empty && <CountTiles counts={counts} gone={gone} />}
        {!empty && <DataTabs counts={counts} />}
        {counts.orders + counts.reviews === 0 && <FileGuide />}
      </Stack>
    </Container>
  );
}

function CountTiles({ counts, gone }: Pick<ProjectSummary, "counts" | "gone">) {
  const tiles = [
    { label: "Products", count: counts.products - gone, note: `${counts.sellable.toLocaleString("en")} available` },
    { label: "Shoppers", count: counts.shoppers },
    { label: "Orders", count: counts.orders },
    { label: "Reviews", count: counts.reviews },
  ];
  return (
    <SimpleGrid cols={4}>
      {tiles.map(({ label, count, note }) => (
        <Paper key={label} withBorder px="md" py="xs" role="group" aria-label={label}>
          <Note>{label}</Note>
          <Group gap="xs" align="baseline">
            <Text fz={24} fw={650} lh={1.3}>
              {count.toLocaleString("en")}
            </Text>
            <Note>{note}</Note>
          </Group>
        </Paper>
      ))}
    </SimpleGrid>
  );
}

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

function FileGuide() {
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
