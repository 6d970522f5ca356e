import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatPrice, type Unit } from "../../walk/amount.ts";
import { Thumbnail } from "./Thumbnail.tsx";

type Props = {
  product: { name: string; image?: string | null; price?: number };
  currency?: Unit;
  note?: string;
  children?: ReactNode;
};

/** The price shows where a `currency` is given. */
export function ProductLine({ product: { name, image, price }, currency, note, children }: Props) {
  return (
    <Group gap="xs" wrap="nowrap">
      {image !== undefined && <Thumbnail image={image} />}
      <div style={{ minWidth: 0, flex: 1 }}>
        <Text fz="sm" c="inherit" lineClamp={2} title={name}>
          {name}
        </Text>
        {note && (
          <Text size="xs" c="orange">
            {note}
          </Text>
        )}
      </div>
      {currency && price !== undefined && (
        <Text size="sm" c="inherit" flex="none">
          {formatPrice(price, currency)}
        </Text>
      )}
      {children}
    </Group>
  );
}
