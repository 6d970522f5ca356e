import { Anchor, Badge, Popover, Table } from "@mantine/core";
import { isSellable, type Product } from "../../../core/shop/product.ts";
import { counted } from "../../../core/lib/text.ts";
import { formatPrice, type Unit } from "../../../walk/amount.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";

type Props = { heading: string; text: string; product: Product | undefined; currency: Unit };

export function Cell({ heading, text, product, currency }: Props) {
  if (product && heading === "Product") {
    return (
      <>
        <Thumbnail image={product.image} size={38} />
        <b title={text}>{text}</b>
      </>
    );
  }
  if (product && heading === "Price") return <span>{priceRange(product, currency)}</span>;
  if (product && heading === "Variants" && product.variants.length > 1)
    return <Variants product={product} currency={currency} />;
  if (product && heading === "Availability") {
    return (
      <Badge variant={isSellable(product) ? "light" : "default"} fw={550}>
        {text}
      </Badge>
    );
  }
  return <span title={text}>{text}</span>;
}

function priceRange({ variants }: Product, currency: Unit): string {
  const prices = variants.flatMap(({ price }) => price ?? []);
  const ends = prices.length > 0 ? new Set([Math.min(...prices), Math.max(...prices)]) : [];
  return Array.from(ends, (price) => formatPrice(price, currency)).join(" to ");
}

function Variants({ product: { name, variants }, currency }: { product: Product; currency: Unit }) {
  return (
    <Popover position="bottom-start" shadow="md">
      <Popover.Target>
        <Anchor component="button" size="sm">
          {counted(variants.length, "variant")}
        </Anchor>
      </Popover.Target>
      <Popover.Dropdown p="xs" mah={320} style={{ overflow: "auto" }}>
        <Table aria-label={`Variants of ${name}`}>
          <Table.Tbody>
            {variants.map(({ id, options, price, inStock }) => (
              <Table.Tr key={id}>
                <Table.Td>{Object.values(options).join(" · ") || id}</Table.Td>
                <Table.Td ta="right">{price !== null && formatPrice(price, currency)}</Table.Td>
                <Table.Td c="dimmed">{inStock !== null && (inStock ? "In stock" : "Sold out")}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Popover.Dropdown>
    </Popover>
  );
}
