import { Combobox, type TextInputProps, useCombobox } from "@mantine/core";
import { type ComponentProps, useState } from "react";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { searchKey } from "../../core/lib/text.ts";
import type { Unit } from "../../walk/amount.ts";
import { ProductLine } from "./ProductLine.tsx";
import { SearchInput } from "./SearchInput.tsx";

type Option = ComponentProps<typeof ProductLine>["product"] & { id: string };

type Props = Omit<TextInputProps, "value" | "onChange"> & {
  products: Option[];
  /** Listed before the `products`. */
  suggested?: Option[];
  /** The id of the product whose name the box shows. Without one, the box empties after each pick. */
  value?: string;
  currency?: Unit;
  /** Where the server searches: `products` are what it found for the text `shown`. */
  search?: { shown: string | undefined; onChange: (text: string) => void };
  onPick: (id: string) => void;
};

const MOST_LISTED = 50;

/** Finds a product by name. It lists them only while open, since a page may have hundreds of pickers. */
export function ProductPicker({ products, suggested = [], value, currency, search, onPick, ...input }: Props) {
  const [typed, setTyped] = useState<string>();
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const all =
    combobox.dropdownOpened || value
      ? [...suggested, ...products.filter(({ id }) => !suggested.some((each) => each.id === id))]
      : [];
  const wanted = search ? "" : searchKey(typed ?? "");
  const found = (wanted ? all.filter(({ name }) => searchKey(name).includes(wanted)) : all).slice(0, MOST_LISTED);
  // What was found for earlier letters must not be picked.
  const stale = search && search.shown !== (typed ?? "");

  function type(text: string | undefined): void {
    setTyped(text);
    search?.onChange(text ?? "");
    combobox.resetSelectedOption();
    if (text === undefined) combobox.closeDropdown();
    else combobox.openDropdown();
  }

  function pick(id: string): void {
    onPick(id);
    type(undefined);
  }

  return (
    <Combobox store={combobox} onOptionSubmit={pick}>
      <Combobox.Target withExpandedAttribute>
        <SearchInput
          placeholder="Search by name"
          maxLength={MAX_WORDING}
          {...input}
          value={typed ?? all.find(({ id }) => id === value)?.name ?? ""}
          onChange={type}
          onClick={() => combobox.openDropdown()}
          onBlur={() => type(undefined)}
          // Enter in a search box means "this one", never "save".
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (typed && !stale && found.length > 0 && combobox.getSelectedOptionIndex() < 0) pick(found[0].id);
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options mah={250} style={{ overflowY: "auto" }} aria-label="Products found">
          {found.map((product) => (
            <Combobox.Option key={product.id} value={product.id} disabled={stale}>
              <ProductLine product={product} currency={currency} />
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {!stale && found.length === 0 && <Combobox.Empty>No product to choose has that name.</Combobox.Empty>}
      </Combobox.Dropdown>
    </Combobox>
  );
}
