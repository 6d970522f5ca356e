import { Button, CloseButton, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { MOST_ITEMS, type QueryCase } from "../../../core/cases/case.ts";
import type { Feature } from "../../../core/cases/feature.ts";
import { withItem } from "./activeCase.ts";
import { ProductPicker } from "./ProductPicker.tsx";
import type { Overview } from "./useCases.ts";
import { WishList } from "./WishList.tsx";

type Props = {
  overview: Overview;
  probe: QueryCase<string>;
  /** Which of the products sought she is looking at. */
  item: number;
  nameOf: (product: string) => string;
  onChange: (probe: QueryCase<string>, item?: number) => void;
};

/** What is known of the shopper. A part that the shop has no data for is left out. */
export function ProbeEditor({ overview, probe, item, nameOf, onChange }: Props) {
  const { general, items, bag, shopper } = probe;
  const has = (about: Feature["about"]) => overview.features.some((feature) => feature.about === about);
  const another = items[item]?.length > 0 && items.length < MOST_ITEMS && (
    <Button
      size="compact-xs"
      variant="subtle"
      onClick={() => onChange(withItem(probe, items.length, []), items.length)}
    >
      And another
    </Button>
  );
  return (
    <Stack gap="xs">
      {has("product") && (
        <Part title="The product she wants" aside={another}>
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
      {has("wish") && (
        <Part title="What she needs">
          <WishList
            overview={overview}
            about="wish"
            adds="Add a need"
            wishes={general}
            onChange={(wishes) => onChange({ ...probe, general: wishes })}
          />
        </Part>
      )}
      {has("shopper") && (
        <Part title="Who she is">
          <WishList
            overview={overview}
            about="shopper"
            adds="Add a fact"
            wishes={shopper}
            onChange={(facts) => onChange({ ...probe, shopper: facts })}
          />
        </Part>
      )}
      <Part title="In her bag already">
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
        <ProductPicker overview={overview} held={bag} onPick={({ id }) => onChange({ ...probe, bag: [...bag, id] })} />
      </Part>
    </Stack>
  );
}

function Part({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <Stack gap={4} role="group" aria-label={title}>
      <Group justify="space-between">
        <Text size="xs" c="dimmed" fw={600}>
          {title}
        </Text>
        {aside}
      </Group>
      {children}
    </Stack>
  );
}
