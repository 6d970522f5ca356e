import { ProductPicker } from "../../ui/ProductPicker.tsx";
import type { CaseOverview } from "./useCases.ts";

type Props = { overview: CaseOverview; bag: string[]; onPick: (product: string) => void };

/** Picks a product that is not in the bag yet. */
export function AddProduct({ overview, bag, onPick }: Props) {
  return (
    <ProductPicker
      size="xs"
      variant="filled"
      aria-label="Add a product"
      placeholder="Add a product…"
      products={overview.products.filter(({ id }) => !bag.includes(id))}
      onPick={onPick}
    />
  );
}
