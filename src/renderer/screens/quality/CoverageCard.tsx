import { ColorSwatch, Group, Pagination, Progress, SimpleGrid, Text } from "@mantine/core";
import { useState } from "react";
import { type Coverage, coverageText, missedIn, OFTEN } from "../../../core/analysis/verdict/coverage.ts";
import { sum } from "../../../core/lib/numbers.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import { Card } from "../../ui/Card.tsx";
import { Heading, Note } from "../../ui/text.ts";

const PAGE = 18;

export function CoverageCard({ coverage }: { coverage: Coverage }) {
  const { often, seldom } = coverage;
  const { label: heading, missed } = missedIn(coverage);
  const [page, setPage] = useState(1);
  const parts = [
    { label: `Often (on ${percent(OFTEN)} or more of random answers)`, count: often, color: "var(--accent)" },
    {
      label: "Now and then",
      count: seldom,
      color: "light-dark(var(--mantine-color-pine-3), var(--mantine-color-pine-7))",
    },
    { label: heading, count: missed.length, color: "var(--strong-line)" },
  ];
  const products = sum(parts.map(({ count }) => count)) || 1;
  return (
    <Card title="How much of your catalog gets recommended" note={coverageText(coverage)}>
      <Progress.Root size={18} aria-hidden>
        {parts.map(({ label, count, color }) => (
          <Progress.Section key={label} value={(100 * count) / products} color={color} withAria={false} />
        ))}
      </Progress.Root>
      <Group mt="xs" gap="lg">
        {parts.map(({ label, count, color }) => (
          <Group key={label} gap={6}>
            <ColorSwatch color={color} size={12} withShadow={false} />
            <Text size="sm">
              {label}: <b>{count.toLocaleString("en")}</b>
            </Text>
          </Group>
        ))}
      </Group>
      {missed.length > 0 && (
        <>
          <Group justify="space-between" mt="md" mb="xs">
            <Heading order={4}>{heading}, most liked first</Heading>
            <Pagination
              size="sm"
              hideWithOnePage
              withControls={false}
              total={Math.ceil(missed.length / PAGE)}
              value={page}
              onChange={setPage}
            />
          </Group>
          <Note mb="xs">
            To see how near one comes, and on which answers, look it up under Products on the Flowchart screen.
          </Note>
          <SimpleGrid component="ul" cols={3} spacing="xl" verticalSpacing={4} m={0} p={0}>
            {missed.slice((page - 1) * PAGE, page * PAGE).map(({ id, name, likes }) => (
              <Group component="li" key={id} justify="space-between" wrap="nowrap" miw={0}>
                <Text size="sm" truncate title={name}>
                  {name}
                </Text>
                {likes > 0 && <Note flex="none">{counted(likes, "like")}</Note>}
              </Group>
            ))}
          </SimpleGrid>
        </>
      )}
    </Card>
  );
}
