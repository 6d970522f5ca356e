import { CloseButton, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { MOST_ITEMS, type QueryCase } from "../../../core/cases/case.ts";
import type { Feature } from "../../../core/cases/feature.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { Hint } from "../../ui/text.ts";
import { withItem } from "./activeCase.ts";
import type { CaseOverview } from "./useCases.ts";
import { WishList } from "./WishList.tsx";
import { AddProduct } from "./AddProduct.tsx";

type Props = {
  overview: CaseOverview;
  probe: QueryCase<string>;
  /** Which of the products sought is on screen. */
  item: number;
  nameOf: (product: string) => string;
  onChange: (probe: QueryCase<string>, item?: number) => void;
};

const LISTS = [
  { part: "general", about: "wish", title: "What this shopper needs", adds: "Add a need" },
  { part: "shopper", about: "shopper", title: "Who this shopper is", adds: "Add a fact" },
] as const;

/** What is known of the shopper. A part that the shop has no data for is left out. */
export function ShopperEditor({ overview, probe, item, nameOf, onChange }: Props) {
  const { items, bag } = probe;
  const has = (about: Feature["about"]) => overview.features.some((feature) => feature.about === about);
  const another = items[item]?.length > 0 && items.length < MOST_ITEMS && (
    <RowButton onClick={() => onChange(withItem(probe, items.length, []), items.length)}>And another</RowButton>
  );
  return (
    <Stack gap="xs">
      {has("product") && (
        <Part title="The product this shopper wants" aside={another}>
          {items.length > 1 && (
            <Group gap={6} wrap="nowrap">
              <SegmentedControl
                size="xs"
                flex={1}
                aria-label="Which product"
                data={items.map((_, at) => ({
                  value: String(at),
                  label: items.length > 3 ? `${at + 1}` : `Product ${at + 1}`,
                }))}
                value={String(item)}
                onChange={(chosen) => onChange(probe, Number(chosen))}
              />
              <CloseButton
                size="sm"
                aria-label={`Remove product ${item + 1}`}
                onClick={() => onChange({ ...probe, items: items.toSpliced(item, 1) }, 0)}
              />
            </Group>
          )}
          <WishList
            overview={overview}
            about="product"
            adds="Add a wish"
            wishes={items[item] ?? []}
            onChange={(wishes) => onChange(withItem(probe, item, wishes))}
          />
        </Part>
      )}
      {LISTS.filter(({ about }) => has(about)).map(({ part, title, ...list }) => (
        <Part key={part} title={title}>
          <WishList
            overview={overview}
            {...list}
            wishes={probe[part]}
            onChange={(wishes) => onChange({ ...probe, [part]: wishes })}
          />
        </Part>
      ))}
      <Part title="In the bag already">
        {bag.map((product, at) => (
          <Group key={product} gap={6} wrap="nowrap">
            <Text size="xs" fw={500} flex={1} truncate>
              {nameOf(product)}
            </Text>
            <CloseButton
              size="sm"
              aria-label={`Remove ${nameOf(product)}`}
              onClick={() => onChange({ ...probe, bag: bag.toSpliced(at, 1) })}
            />
          </Group>
        ))}
        <AddProduct overview={overview} bag={bag} onPick={(id) => onChange({ ...probe, bag: [...bag, id] })} />
      </Part>
    </Stack>
  );
}

function Part({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <Stack gap={4} role="group" aria-label={title}>
      <Group justify="space-between">
        <Hint fw={600}>{title}</Hint>
        {aside}
      </Group>
      {children}
    </Stack>
  );
}
