import { Button, Container, Group, Paper, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { IconSparkles } from "@tabler/icons-react";
import { canTrain, type OpenProject, useTraining } from "../project/openProject.ts";
import { Problem } from "../shell/Problem.tsx";
import { AttributeTable } from "./AttributeTable.tsx";
import { FileGuide } from "../import/FileGuide.tsx";
import { Importer } from "../import/Importer.tsx";

export function DataScreen({ project }: { project: OpenProject }) {
  const { counts, columns, madeUp, finders } = project.summary;
  const training = useTraining(project);
  const empty = counts.products + counts.shoppers === 0;
  const tiles = [
    { label: "Products", count: counts.products, note: `${counts.sellable.toLocaleString("en")} available` },
    { label: "Shoppers", count: counts.shoppers },
    { label: "Orders", count: counts.orders },
    { label: "Reviews", count: counts.reviews },
  ];

  return (
    <Container size={1000} py="xl">
      <Stack>
        <Group justify="space-between" wrap="nowrap">
          <div>
            <Title order={2} fz={24}>
              {empty ? "Add your shop's files" : madeUp ? "The sample shop's data" : "Your shop's data"}
            </Title>
            <Text c="dimmed" size="sm">
              {madeUp
                ? "All of it is made up. Start a new project to use your own files."
                : "Asktree learns from what shoppers told you and what they chose."}
            </Text>
          </div>
          {canTrain(project) && (
            <Button size="md" leftSection={<IconSparkles size={18} />} onClick={() => training.mutate({})}>
              {finders.length > 0 ? "Learn again" : "Learn my finder"}
            </Button>
          )}
        </Group>
        <Problem error={training.error} title="No finder was learned" />
        {!madeUp && <Importer id={project.id} roomy={empty} />}
        {!empty && (
          <SimpleGrid cols={4}>
            {tiles.map(({ label, count, note }) => (
              <Paper key={label} withBorder px="md" py="sm" role="group" aria-label={label}>
                <Text size="sm" c="dimmed">
                  {label}
                </Text>
                <Group gap="xs" align="baseline">
                  <Text fz={24} fw={650}>
                    {count.toLocaleString("en")}
                  </Text>
                  <Text size="sm" c="dimmed">
                    {note}
                  </Text>
                </Group>
              </Paper>
            ))}
          </SimpleGrid>
        )}
        {(!canTrain(project) || columns.shoppers.length === 0) && <FileGuide />}
        <AttributeTable
          title="What is known about shoppers"
          note="The finder's questions come from these."
          attributes={columns.shoppers}
        />
        <AttributeTable
          title="What is known about products"
          note="These help to rank products that few have chosen yet."
          attributes={columns.products}
        />
      </Stack>
    </Container>
  );
}
