import { Avatar, Group, Text } from "@mantine/core";
import { IconPackage } from "@tabler/icons-react";
import { formatPrice, type Unit } from "../../walk/amount.ts";

type Props = { product: { name: string; image: string | null; price?: number }; currency: Unit; note?: string };

export function ProductLine({ product: { name, image, price }, currency, note }: Props) {
  return (
    <Group gap="xs" wrap="nowrap">
      <Avatar src={image} alt="" radius="sm" size={32}>
        <IconPackage size={16} aria-hidden />
      </Avatar>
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
