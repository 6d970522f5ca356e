import { Alert, Button, Group, Stack, Table, Text } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { wishText } from "../../../core/cases/wish.ts";
import { counted, listed } from "../../../core/lib/text.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { Card } from "../../ui/Card.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { ProductLine } from "../../ui/ProductLine.tsx";
import { featureColours, Legend, ShareBar } from "./ShareBar.tsx";
import { type CaseAdvice, type CaseOverview, featureIn, featureName } from "./useCases.ts";
import type { Wish } from "../../../core/shop/wish.ts";

type Props = {
  overview: CaseOverview;
  advice: CaseAdvice;
  wishes: Wish[];
  onWishes: (wishes: Wish[]) => void;
  onAdd: (product: string) => void;
};

/** Single products, or the ways out when none meets the wishes or too many do. */
export function Suggestions({ overview, advice, wishes, onWishes, onAdd }: Props) {
  const { items, matches, relaxations, narrowing, cases, rules, backwards, inBag, completes } = advice;
  const colourShares = featureColours(
    overview,
    items.map(({ shares }) => shares),
  );
  const legend = colourShares([]);
  const hasShares = legend.length > 0;
  const ruled = rules > 0 ? ` and allowed by your ${counted(rules, "rule")}` : "";

  if (backwards.length > 0) {
    return (
      <Alert color="yellow" title="The range is backwards">
        Under {listed(backwards.map((feature) => featureName(overview, feature)))}, put the lower number first.
      </Alert>
    );
  }
  if (matches === 0) {
    const title =
      inBag.length > 0
        ? `What meets these wishes is in the bag already: ${listed(inBag)}`
        : `Nothing that is on sale${ruled} meets all of this shopper's wishes`;
    return (
      <Alert color="yellow" title={title}>
        <Stack gap="xs" align="flex-start">
          {relaxations.map(({ text, wishes: relaxed }) => (
            <Button key={text} size="xs" variant="default" onClick={() => onWishes(relaxed)}>
              {text}
            </Button>
          ))}
          <Text size="xs">Only this shopper's wishes can give way. Your rules and your stock never do.</Text>
        </Stack>
      </Alert>
    );
  }
  const order =
    cases.length === 0
      ? ""
      : hasShares
        ? " First comes what similar shoppers chose, and what is most like it."
        : " First come those that similar shoppers chose most.";
  return (
    <Card
      title="Products for this shopper"
      note={`${counted(matches, "product")} on sale${ruled} ${matches === 1 ? "fits" : "fit"}.${completes ? " First comes what goes best with the bag." : order}`}
    >
      {narrowing && (
        <Group gap={6} mb="xs" role="group" aria-label="Narrow it down">
          <Text size="sm">{featureName(overview, narrowing.feature)} narrows it best:</Text>
          {narrowing.options.map(({ wish, products }) => {
            const text = wishText(wish, featureIn(overview, wish.feature));
            return (
              <RowButton
                key={text}
                variant="light"
                onClick={() => onWishes([...wishes.filter(({ feature }) => feature !== wish.feature), wish])}
              >
                {text} ({products.toLocaleString("en")})
              </RowButton>
            );
          })}
        </Group>
      )}
      <DataTable
        mb="xs"
        layout="fixed"
        verticalSpacing={4}
        columns={[
          { label: "Product" },
          { label: "Chosen in", w: 130 },
          hasShares && { label: "What makes it alike", w: "32%" },
          { label: "Score", w: 70, ta: "right" },
          { w: 90 },
        ]}
      >
        {items.map(({ product, chosenBy, shares, score }) => (
          <Table.Tr key={product.id}>
            <Table.Td>
              <ProductLine product={product} currency={overview.currency} />
            </Table.Td>
            <Table.Td c="dimmed">{cases.length > 0 ? `${chosenBy} of ${counted(cases.length, "case")}` : "–"}</Table.Td>
            {hasShares && (
              <Table.Td>
                <ShareBar shares={colourShares(shares)} />
              </Table.Td>
            )}
            <Table.Td ta="right">{score > 0 ? Math.round((100 * score) / items[0].score) : "–"}</Table.Td>
            <Table.Td ta="right">
              <RowButton
                leftSection={<IconPlus size={13} />}
                aria-label={`To bag: ${product.name}`}
                onClick={() => onAdd(product.id)}
              >
                To bag
              </RowButton>
            </Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
      <Legend entries={legend} />
    </Card>
  );
}
