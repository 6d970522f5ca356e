import { Select } from "@mantine/core";
import type { Overview } from "./useCases.ts";

type Product = Overview["products"][number];

export function ProductPicker({
  overview,
  held,
  onPick,
}: {
  overview: Overview;
  held: string[];
  onPick: (product: Product) => void;
}) {
  const open = overview.products.filter(({ id }) => !held.includes(id));
  return (
    <Select
      key={held.length}
      size="xs"
      variant="filled"
      searchable
      aria-label="Add a product"
      placeholder="Add a product…"
      nothingFoundMessage="No product on sale has that name"
      limit={50}
      value={null}
      data={open.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(chosen) => open.filter(({ id }) => id === chosen).forEach((product) => onPick(product))}
    />
  );
}
