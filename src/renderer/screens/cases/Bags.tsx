import { Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import { counted } from "../../../core/lib/text.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { Card } from "../../ui/Card.tsx";
import { ProductLine } from "../../ui/ProductLine.tsx";
import { Hint } from "../../ui/text.ts";
import { featureColours, Legend, ShareBar } from "./ShareBar.tsx";
import { type CaseAdvice, type CaseOverview, unsuitedText } from "./useCases.ts";

type Props = { overview: CaseOverview; advice: CaseAdvice; onRevise: (products: string[]) => void };

/** Similar shoppers' bags, brought up to date. */
export function Bags({ overview, advice: { bags }, onRevise }: Props) {
  const colourShares = featureColours(
    overview,
    bags.map(({ shares }) => shares),
  );
  return (
    <Card
      title="Whole bags"
      note="What similar shoppers chose together. Anything that can no longer be had is replaced by the nearest thing that can."
    >
      <Legend entries={colourShares([])} />
      <SimpleGrid cols={2} spacing="xs" mt="xs">
        {bags.map(({ items, cases, shares, misses: unmet }) => (
          <Paper key={cases[0]} withBorder p="sm" miw={0} role="group" aria-label={`Bag of case ${cases[0] + 1}`}>
            <Stack gap={6} h="100%">
              {items.map(({ product, was, misses }, at) =>
                product ? (
                  <ProductLine
                    key={at}
                    product={product}
                    currency={overview.currency}
                    note={[was && `In place of ${was}`, ...misses.map((wish) => `Misses “${wish}”`)]
                      .filter(Boolean)
                      .join(". ")}
                  />
                ) : (
                  <Text key={at} size="xs" c="dimmed">
                    Without {was}, for which nothing can stand in.
                  </Text>
                ),
              )}
              <Stack gap={6} mt="auto">
                {unmet.length > 0 && <Hint>{unsuitedText(unmet)}</Hint>}
                {shares.length > 0 && <ShareBar shares={colourShares(shares)} />}
                <Group justify="space-between">
                  <Hint>
                    From case {cases[0] + 1}
                    {cases.length > 1 && ` and ${counted(cases.length - 1, "other")}`}
                  </Hint>
                  <RowButton
                    variant="light"
                    onClick={() => onRevise([...new Set(items.flatMap(({ product }) => product?.id ?? []))])}
                  >
                    Revise and keep…
                  </RowButton>
                </Group>
              </Stack>
            </Stack>
          </Paper>
        ))}
      </SimpleGrid>
    </Card>
  );
}
