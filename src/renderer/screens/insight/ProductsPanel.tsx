import { Badge, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { IconArrowLeft } from "@tabler/icons-react";
import { useRef } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { Found } from "../../../core/shop/search.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { BusyNote } from "../../ui/Pending.tsx";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Heading, Hint } from "../../ui/text.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { KEEP_PREVIOUS, useGet } from "../../ui/useApi.ts";
import { useSessionState } from "../../ui/useSessionState.ts";
import classes from "./insight.module.css";
import { ProductReach } from "./ProductReach.tsx";

type Listed = Found["products"][number];

const MAX_SEARCH = 200;

export function ProductsPanel({ editor }: { editor: Editor }) {
  // Previewing a path closes this panel, so its state is kept for the return.
  const [search, setSearch] = useSessionState("product search", () => "");
  const [chosen, choose] = useSessionState<Listed | null>("product", () => null);
  const searching = useRef<HTMLInputElement>(null);
  const { data, error } = useGet(projectApi.insight.products, { search }, KEEP_PREVIOUS);
  // The clicked button is about to go, so the focus moves to the search box.
  const show = (product: Listed | null) => {
    choose(product);
    searching.current?.focus();
  };

  return (
    <Stack gap="sm">
      <SearchInput
        ref={searching}
        type="search"
        label="Which paths lead to a product?"
        placeholder="Search by name or id"

        maxLength={MAX_SEARCH}
        value={search}
        onChange={(text) => {
          setSearch(text);
          choose(null);
        }}
      />
      <ErrorAlert error={error} />
      {chosen ? (
        <>
          <TextButton mr="auto" leftSection={<IconArrowLeft size={14} />} onClick={() => show(null)}>
            Back to the list
          </TextButton>
          <Group gap="sm" wrap="nowrap">
            <Thumbnail image={chosen.image} size={42} />
            <Heading fz="md" className={classes.grow}>
              {chosen.name}
            </Heading>
          </Group>
          <ProductReach key={chosen.id} editor={editor} product={chosen.id} />
        </>
      ) : data ? (
        <Matches found={data} onChoose={show} />
      ) : (
        !error && <BusyNote>Reading the catalog</BusyNote>
      )}
    </Stack>
  );
}

function Matches({ found: { total, products }, onChoose }: { found: Found; onChoose: (product: Listed) => void }) {
  return (
    <div>
      <Hint mb={4} role="status">
        {total > products.length
          ? `The first ${products.length} of ${counted(total, "product")}`
          : total > 0
            ? counted(total, "product")
            : "No product has that in its name or id."}
      </Hint>
      <ul className={classes.list}>
        {products.map((product) => (
          <li key={product.id}>
            <UnstyledButton className={classes.row} onClick={() => onChoose(product)}>
              <Thumbnail image={product.image} size={42} />
              <span className={classes.grow}>
                <Text span display="block" size="sm" lh={1.3}>
                  {product.name}
                </Text>
                {products.some((other) => other !== product && other.name === product.name) && (
                  <Text span display="block" size="xs" c="dimmed">
                    {product.id}
                  </Text>
                )}
              </span>
              {!product.onSale && (
                <Badge component="span" variant="default" size="sm" flex="none">
                  Not on sale
                </Badge>
              )}
            </UnstyledButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
