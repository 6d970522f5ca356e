import { Alert, Button, Group, Stack, Table, Text } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { wishText } from "../../../core/cases/wish.ts";
import { counted, listed } from "../../../core/lib/text.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { Card } from "../../ui/Card.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { ProductLine } from "../../ui/ProductLine.tsx";
import { featureColours, Legend, ShareBar } from "./ShareBar.tsx";
import { type CaseAdvice, type CaseOverview, featureIn, featureName, unsuitedText } from "./useCases.ts";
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
  const held = inBag.length > 0 && `What meets these wishes is in the bag already: ${listed(inBag)}`;
  if (items.length === 0) {
    const title = held || `Nothing that is on sale${ruled} meets all of this shopper's wishes`;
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
  const fitting =
    matches > 0
      ? `${counted(matches, "product")} on sale${ruled} ${matches === 1 ? "fits" : "fit"}${wishes.length > 1 ? " every wish" : ""}.`
      : `${held || `No product on sale${ruled} is known to suit every wish`}. These miss the fewest.`;
  const order = hasShares
    ? " First come those most like what similar shoppers chose."
    : items[0].chosenBy > 0
      ? " First come those that similar shoppers chose most."
      : "";
  return (
    <Card
      title="Products for this shopper"
      note={completes ? "First comes what your orders show to go best with this bag." : fitting + order}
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
      <Legend entries={legend} />
      <DataTable
        layout="fixed"
        verticalSpacing={4}
        columns={[
          { label: "Product" },
          cases.length > 0 && { label: "Chosen in", w: 130 },
          hasShares && { label: "What speaks for it", w: "22%" },
          { w: 90 },
        ]}
      >
        {items.map(({ product, chosenBy, shares, misses }) => (
          <Table.Tr key={product.id}>
            <Table.Td>
              <ProductLine product={product} currency={overview.currency} note={unsuitedText(misses)} />
            </Table.Td>
            {cases.length > 0 && (
              <Table.Td c="dimmed">
                {chosenBy} of {counted(cases.length, "case")}
              </Table.Td>
            )}
            {hasShares && (
              <Table.Td>
                <ShareBar shares={colourShares(shares)} />
              </Table.Td>
            )}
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
    </Card>
  );
}
