import { CloseButton, Group, Table } from "@mantine/core";
import { useState } from "react";
import type { ListedName } from "../../../main/usecases/import/names.ts";
import { projectApi } from "../../ui/api.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { ProductPicker } from "../../ui/ProductPicker.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";

/** No product's id has spaces at its ends, so this cannot clash with one. */
const SKIP = " skip ";

type Props = { names: ListedName[]; products: ListedName["candidates"]; onClose: () => void };

/** Asks which product each unmatched name stands for, and shows what was said before. */
export function NamesDialog({ names, products, onClose }: Props) {
  const saving = usePost(projectApi.import.names, { onSuccess: onClose });
  const [chosen, setChosen] = useState(new Map<string, string | undefined>());
  const pick = (name: string, product: string | undefined) => setChosen(new Map(chosen).set(name, product));
  const valueOf = ({ name, product }: ListedName) =>
    chosen.has(name) ? chosen.get(name) : product === null ? SKIP : product;
  const catalog = optionsOf(products);
  const open = names.filter(({ product }) => product === undefined);
  const sections = [
    { title: "Not clear which product", some: open.filter(({ candidates }) => candidates.length > 0) },
    { title: "Not in the catalog", some: open.filter(({ candidates }) => candidates.length === 0) },
    { title: "As you chose", some: names.filter(({ product }) => product !== undefined) },
  ].filter(({ some }) => some.length > 0);

  function save(): void {
    saving.mutate({
      resolutions: [...chosen].flatMap(([name, id]) => (id ? { name, product: id === SKIP ? null : id } : [])),
      reopened: [...chosen].flatMap(([name, id]) => (id ? [] : name)),
    });
  }

  return (
    <FormDialog
      onClose={onClose}
      title="Which products are these?"
      size={900}
      closeOnClickOutside={false}
      submit="Save"
      ready={chosen.size > 0}
      action={saving}
      onSubmit={save}
    >
      <Note>
        Their orders and reviews are kept, and count once they have a product. Match one size or colour, and the
        product's others follow.
      </Note>
      <Table.ScrollContainer minWidth={0} maxHeight={480} scrollAreaProps={{ type: "auto", offsetScrollbars: "y" }}>
        {sections.map(({ title, some }) => (
          <DataTable key={title} layout="fixed" mb="sm" columns={[{ label: title }, { label: "Product", w: 440 }]}>
            {some.map((each) => (
              <Table.Tr key={each.name}>
                <Table.Td style={{ overflowWrap: "anywhere" }}>
                  {each.name}
                  <Hint>
                    In {each.count.toLocaleString("en")} {each.count > 1 ? "orders or reviews" : "order or review"}
                  </Hint>
                </Table.Td>
                <Table.Td>
                  <Group gap={4} wrap="nowrap">
                    <ProductPicker
                      flex={1}
                      aria-label={`Product for ${each.name}`}
                      placeholder="Search the catalog"
                      suggested={[...optionsOf(each.candidates), { id: SKIP, name: "None: leave these rows out" }]}
                      products={catalog}
                      value={valueOf(each)}
                      onPick={(product) => pick(each.name, product)}
                    />
                    <CloseButton
                      aria-label={`Leave ${each.name} open`}
                      disabled={valueOf(each) === undefined}
                      onClick={() => pick(each.name, undefined)}
                    />
                  </Group>
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        ))}
      </Table.ScrollContainer>
    </FormDialog>
  );
}

function optionsOf(products: ListedName["candidates"]) {
  return products.map(({ id, label }) => ({ id, name: label }));
}
