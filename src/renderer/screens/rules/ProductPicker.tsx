import { CloseButton, Combobox, Group, Stack, Text, TextInput, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import { formatPrice } from "../../../walk/amount.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";

type Props = { project: OpenProject; label: string; chosen: string[]; onChange: (ids: string[]) => void };

/** Finds products by name, and lists those chosen in the order of choosing. */
export function ProductPicker({ project: { id, finder }, label, chosen, onChange }: Props) {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed, 120);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["rule products", id, finder, search, chosen],
    queryFn: () => answer(projectApi.rules.products.$post({ param: { id }, json: { finder, search, chosen } })),
    placeholderData: keepPreviousData,
  });
  const found = data?.found.filter((product) => !chosen.includes(product.id)) ?? [];
  const cardOf = (product: string) =>
    [...(data?.chosen ?? []), ...(data?.found ?? [])].find((card) => card.id === product);
  const choose = (product: string) => {
    onChange([...chosen, product]);
    setTyped("");
    combobox.closeDropdown();
  };
  // What was found for earlier letters must not be chosen by a quick hand.
  const current = search === typed && !isPlaceholderData;

  return (
    <Stack gap={6} flex={1} miw={0}>
      <Combobox store={combobox} onOptionSubmit={choose}>
        <Combobox.Target withExpandedAttribute>
          <TextInput
            aria-label={label}
            placeholder="Search by name"
            leftSection={<IconSearch size={15} />}
            maxLength={MAX_WORDING}
            value={typed}
            error={error?.message}
            onChange={(event) => {
              setTyped(event.target.value);
              combobox.openDropdown();
              combobox.resetSelectedOption();
            }}
            onClick={() => combobox.openDropdown()}
            onBlur={() => combobox.closeDropdown()}
            // Enter in a search box means "this one", never "save".
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              if (typed && current && found.length > 0 && combobox.getSelectedOptionIndex() < 0) choose(found[0].id);
            }}
          />
        </Combobox.Target>
        <Combobox.Dropdown>
          <Combobox.Options mah={250} style={{ overflowY: "auto" }} aria-label="Products on sale">
            {found.map((product) => (
              <Combobox.Option key={product.id} value={product.id} disabled={!current}>
                <Group gap="xs" wrap="nowrap">
                  <Thumbnail image={product.image} />
                  <Text inherit flex={1}>
                    {product.name}
                  </Text>
                  {data && product.price !== undefined && formatPrice(product.price, data.currency)}
                </Group>
              </Combobox.Option>
            ))}
          </Combobox.Options>
          {data && found.length === 0 && <Combobox.Empty>No other product on sale has that name.</Combobox.Empty>}
        </Combobox.Dropdown>
      </Combobox>
      {chosen
        .flatMap((product) => cardOf(product) ?? [])
        .map((product) => (
          <Group key={product.id} gap="xs" wrap="nowrap">
            <Thumbnail image={product.image} />
            <Text size="sm" flex={1}>
              {product.name}
            </Text>
            <CloseButton
              size="sm"
              aria-label={`Remove ${product.name}`}
              onClick={() => onChange(chosen.filter((other) => other !== product.id))}
            />
          </Group>
        ))}
    </Stack>
  );
}
