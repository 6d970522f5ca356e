import { Group, Text } from "@mantine/core";
import { formatPrice, type Unit } from "../../../walk/amount.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";

type Props = { product: { name: string; image: string | null; price?: number }; currency: Unit; note?: string };

export function ProductLine({ product: { name, image, price }, currency, note }: Props) {
  return (
    <Group gap="xs" wrap="nowrap">
      <Thumbnail image={image} size={32} />
      <div style={{ minWidth: 0, flex: 1 }}>
        <Text size="sm" truncate title={name}>
          {name}
        </Text>
        {note && (
          <Text size="xs" c="orange">
            {note}
          </Text>
        )}
      </div>
      {price !== undefined && (
        <Text size="sm" c="dimmed" flex="none">
          {formatPrice(price, currency)}
        </Text>
      )}
    </Group>
  );
}
