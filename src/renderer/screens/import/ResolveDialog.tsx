import { Button, Modal, Select, Stack, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { Unmatched } from "../../../main/sources/files/report.ts";
import type { Resolution } from "../../../main/store/importChoices.ts";
import type { ImportReport } from "../../../main/usecases/importFiles.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { DialogButtons } from "../../ui/Form.tsx";

/** No product's id has spaces at its ends. */
const SKIP = " skip ";

type Props = { id: string; report: ImportReport; onClose: () => void; onSave: (resolutions: Resolution[]) => void };

/** She says which product each unmatched name stands for. */
export function ResolveDialog({ id, report, onClose, onSave }: Props) {
  const products = useQuery({
    queryKey: ["import products", id],
    queryFn: () => answer(projectApi.import.products.$get({ param: { id } })),
  });
  const [chosen, setChosen] = useState(new Map<string, string | null>());
  const resolutions = [...chosen].flatMap(([name, product]) =>
    product ? { name, product: product === SKIP ? null : product } : [],
  );
  const names = report.flatMap(({ file, unmatched }) => unmatched.map((each) => ({ ...each, file })));
  const sections = [
    { title: "Not clear which product", some: names.filter(({ candidates }) => candidates.length > 0) },
    { title: "Not in the catalog", some: names.filter(({ candidates }) => candidates.length === 0) },
  ].filter(({ some }) => some.length > 0);

  const choicesFor = ({ candidates }: Unmatched) => [
    ...candidates.map(({ id: value, label }) => ({ value, label })),
    { value: SKIP, label: "None: leave these rows out" },
    ...(products.data ?? [])
      .filter((product) => !candidates.some((each) => each.id === product.id))
      .map(({ id: value, label }) => ({ value, label })),
  ];

  return (
    <Modal opened onClose={onClose} title="Which products are these?" size={900} closeOnClickOutside={false}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          Asktree never guesses between products. Choose once, and it remembers; rows that you leave open stay out.
        </Text>
        <Problem error={products.error} title="The catalog could not be listed" />
        <Table.ScrollContainer minWidth={0} maxHeight={480} scrollAreaProps={{ type: "auto", offsetScrollbars: "y" }}>
          {sections.map(({ title, some }) => (
            <Table key={title} layout="fixed" mb="sm">
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{title}</Table.Th>
                  <Table.Th w={420}>Product</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {some.map((unmatched) => (
                  <Table.Tr key={`${unmatched.file} ${unmatched.name}`}>
                    <Table.Td style={{ overflowWrap: "anywhere" }}>
                      {unmatched.name}
                      <Text size="xs" c="dimmed">
                        {unmatched.file}, {unmatched.count > 1 ? "rows" : "row"} {unmatched.rows.join(", ")}
                        {unmatched.count > unmatched.rows.length &&
                          ` and ${counted(unmatched.count - unmatched.rows.length, "other")}`}
                      </Text>
                    </Table.Td>
                    <Table.Td>
                      <ProductSelect
                        name={unmatched.name}
                        choices={() => choicesFor(unmatched)}
                        value={chosen.get(unmatched.name) ?? null}
                        onChange={(value) => setChosen(new Map(chosen).set(unmatched.name, value))}
                      />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
          ))}
        </Table.ScrollContainer>
        <DialogButtons onCancel={onClose}>
          <Button disabled={resolutions.length === 0} onClick={() => onSave(resolutions)}>
            Save and import
          </Button>
        </DialogButtons>
      </Stack>
    </Modal>
  );
}

type SelectProps = {
  name: string;
  choices: () => { value: string; label: string }[];
  value: string | null;
  onChange: (value: string | null) => void;
};

/** Lists the catalog only once it is used, since there may be hundreds of these and thousands of products. */
function ProductSelect({ name, choices, value, onChange }: SelectProps) {
  const [used, setUsed] = useState(false);
  return (
    <Select
      aria-label={`Product for ${name}`}
      placeholder="Search the catalog"
      searchable
      limit={50}
      nothingFoundMessage="No such product"
      data={used || value ? choices() : []}
      value={value}
      onFocus={() => setUsed(true)}
      onChange={onChange}
    />
  );
}
