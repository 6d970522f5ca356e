import { Table } from "@mantine/core";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { Unmatched } from "../../../main/sources/files/report.ts";
import type { Resolution } from "../../../main/store/importChoices.ts";
import type { ImportReport } from "../../../main/usecases/importFiles.ts";
import { projectApi } from "../../ui/api.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { ProductPicker } from "../../ui/ProductPicker.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";

/** No product's id has spaces at its ends, so this cannot clash with one. */
const SKIP = " skip ";

type Props = { report: ImportReport; onClose: () => void; onSave: (resolutions: Resolution[]) => void };

/** Asks which product each unmatched name stands for. */
export function ResolveDialog({ report, onClose, onSave }: Props) {
  const products = useGet(projectApi.import.products, {});
  const catalog = optionsOf(products.data ?? []);
  const [chosen, setChosen] = useState(new Map<string, string | undefined>());
  const resolutions = [...chosen].flatMap(([name, product]) =>
    product ? { name, product: product === SKIP ? null : product } : [],
  );
  const names = report.flatMap(({ file, unmatched }) => unmatched.map((each) => ({ ...each, file })));
  const sections = [
    { title: "Not clear which product", some: names.filter(({ candidates }) => candidates.length > 0) },
    { title: "Not in the catalog", some: names.filter(({ candidates }) => candidates.length === 0) },
  ].filter(({ some }) => some.length > 0);

  // Picking the same product again leaves the name open.
  const pick = (name: string, product: string) =>
    setChosen(new Map(chosen).set(name, chosen.get(name) === product ? undefined : product));

  return (
    <FormDialog
      onClose={onClose}
      title="Which products are these?"
      size={900}
      closeOnClickOutside={false}
      submit="Save and import"
      ready={resolutions.length > 0}
      onSubmit={() => onSave(resolutions)}
    >
      <Note>
        Asktree never guesses between products. Choose once, and it remembers; rows that you leave open stay out.
      </Note>
      <ErrorAlert error={products.error} title="The catalog could not be listed" />
      <Table.ScrollContainer minWidth={0} maxHeight={480} scrollAreaProps={{ type: "auto", offsetScrollbars: "y" }}>
        {sections.map(({ title, some }) => (
          <DataTable key={title} layout="fixed" mb="sm" columns={[{ label: title }, { label: "Product", w: 420 }]}>
            {some.map((unmatched) => (
              <Table.Tr key={`${unmatched.file} ${unmatched.name}`}>
                <Table.Td style={{ overflowWrap: "anywhere" }}>
                  {unmatched.name}
                  <Hint>
                    {unmatched.file}, {unmatched.count > 1 ? "rows" : "row"} {unmatched.rows.join(", ")}
                    {unmatched.count > unmatched.rows.length &&
                      ` and ${counted(unmatched.count - unmatched.rows.length, "other")}`}
                  </Hint>
                </Table.Td>
                <Table.Td>
                  <ProductPicker
                    aria-label={`Product for ${unmatched.name}`}
                    placeholder="Search the catalog"
                    suggested={[...optionsOf(unmatched.candidates), { id: SKIP, name: "None: leave these rows out" }]}
                    products={catalog}
                    value={chosen.get(unmatched.name)}
                    onPick={(product) => pick(unmatched.name, product)}
                  />
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        ))}
      </Table.ScrollContainer>
    </FormDialog>
  );
}

function optionsOf(products: Unmatched["candidates"]) {
  return products.map(({ id, label }) => ({ id, name: label }));
}
