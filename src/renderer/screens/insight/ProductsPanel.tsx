import { Badge, Button, Group, Stack, Text, TextInput, Title, UnstyledButton } from "@mantine/core";
import { IconArrowLeft, IconSearch } from "@tabler/icons-react";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import type { Found } from "../../../core/shop/search.ts";
import { counted } from "../../../core/lib/text.ts";
import type { Studio } from "../../ui/editor.ts";
import { useKept } from "../../ui/useSessionState.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import classes from "./insight.module.css";
import { ProductReach } from "./ProductReach.tsx";
import { Working } from "../../ui/Working.tsx";

type Listed = Found["products"][number];

const MAX_SEARCH = 200;

export function ProductsPanel({ studio }: { studio: Studio }) {
  const { project } = studio;
  const { id } = project;
  // Previewing a path closes this panel, and she comes back to where she was.
  const [search, setSearch] = useKept(project, "product search", () => "");
  const [chosen, choose] = useKept<Listed | null>(project, "product", () => null);
  const searching = useRef<HTMLInputElement>(null);
  const { data, error } = useQuery({
    queryKey: ["product search", id, search],
    queryFn: () => answer(projectApi.insight.products.$get({ param: { id }, query: { search } })),
    placeholderData: keepPreviousData,
  });
  // What she clicked is about to go, and the keyboard must not be left nowhere.
  const show = (product: Listed | null) => {
    choose(product);
    searching.current?.focus();
  };

  return (
    <Stack gap="sm">
      <TextInput
        ref={searching}
        type="search"
        label="Which paths lead to a product?"
        placeholder="Search by name or id"
        leftSection={<IconSearch size={16} />}
        maxLength={MAX_SEARCH}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          choose(null);
        }}
      />
      <Problem error={error} />
      {chosen ? (
        <>
          <Button
            variant="subtle"
            size="compact-sm"
            mr="auto"
            leftSection={<IconArrowLeft size={14} />}
            onClick={() => show(null)}
          >
            Back to the list
          </Button>
          <Group gap="sm" wrap="nowrap">
            <Thumbnail image={chosen.image} size={42} />
            <Title order={3} fz="md" className={classes.grow}>
              {chosen.name}
            </Title>
          </Group>
          <ProductReach key={chosen.id} studio={studio} product={chosen.id} />
        </>
      ) : data ? (
        <Matches found={data} onChoose={show} />
      ) : (
        !error && <Working>Reading the catalog</Working>
      )}
    </Stack>
  );
}

function Matches({ found: { total, products }, onChoose }: { found: Found; onChoose: (product: Listed) => void }) {
  return (
    <div>
      <Text size="xs" c="dimmed" mb={4} role="status">
        {total > products.length
          ? `The first ${products.length} of ${counted(total, "product")}`
          : total > 0
            ? counted(total, "product")
            : "No product has that in its name or id."}
      </Text>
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
                <Badge component="span" variant="default" size="sm" tt="none" flex="none">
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
