import { CloseButton, Stack } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { projectApi } from "../../ui/api.ts";
import { ProductLine } from "../../ui/ProductLine.tsx";
import { ProductPicker } from "../../ui/ProductPicker.tsx";
import { KEEP_PREVIOUS, useLookup } from "../../ui/useApi.ts";

type Props = { label: string; value?: string[]; onChange: (ids: string[]) => void };

/** Products on sale, in the order of choosing, under a picker that adds to them. */
export function ChosenProducts({ label, value: chosen = [], onChange }: Props) {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed, 120);
  const { data, error, isPlaceholderData } = useLookup(projectApi.rules.products, { search, chosen }, KEEP_PREVIOUS);
  const known = data ? [...data.chosen, ...data.found] : [];
  return (
    <Stack gap={6} flex={1} miw={0}>
      <ProductPicker
        aria-label={label}
        error={error?.message}
        products={data?.found.filter(({ id }) => !chosen.includes(id)) ?? []}
        currency={data?.currency}
        search={{ shown: data && !isPlaceholderData ? search : undefined, onChange: setTyped }}
        onPick={(id) => onChange([...chosen, id])}
      />
      {chosen
        .flatMap((id) => known.find((product) => product.id === id) ?? [])
        .map((product) => (
          <ProductLine key={product.id} product={product}>
            <CloseButton
              size="sm"
              aria-label={`Remove ${product.name}`}
              onClick={() => onChange(chosen.filter((other) => other !== product.id))}
            />
          </ProductLine>
        ))}
    </Stack>
  );
}
