import { Group, Loader, NativeSelect, Paper } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import type { TableName, TableQuery } from "../../../main/usecases/dataTables.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Note } from "../../ui/text.ts";
import classes from "./data.module.css";
import { FillBar } from "./FillBar.tsx";
import { useFirstPage } from "./usePages.ts";
import { useRowSelection } from "./useRowSelection.ts";
import { MAX_ROWS, VirtualTable } from "./VirtualTable.tsx";

type Props = { table: TableName; attributes: AttributeView[]; filling: string | undefined };

/** One of the shop's tables, to search, narrow and sort. `filling` opens it on the gaps of that attribute. */
export function TableBrowser({ table, attributes, filling }: Props) {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed, 200);
  const [narrowed, setNarrowed] = useState<Pick<TableQuery, "where" | "value">>({ where: filling });
  const [order, setOrder] = useState<Pick<TableQuery, "sort" | "descending">>({});
  const usable = attributes.filter(({ type }) => type !== "text");
  const where = usable.find(({ column }) => column === narrowed.where);
  const narrowing = { search, ...(where && narrowed) };
  const query = { table, ...narrowing, ...order };
  const { data: first, error, isFetching } = useFirstPage(query);
  const selection = useRowSelection(narrowing);
  const valuesOf = (attribute?: AttributeView) =>
    attribute && attribute.type !== "number" ? attribute.spread.map(({ label }) => label) : [];

  return (
    <Paper withBorder className={classes.browser}>
      <Group p="sm" gap="xs" wrap="nowrap">
        <SearchInput
          type="search"
          placeholder={`Search ${table}`}
          maxLength={MAX_NAME}
          w={300}
          value={typed}
          onChange={setTyped}
        />
        {usable.length > 0 && (
          <NativeSelect
            aria-label="Narrow by"
            w={200}
            value={where?.column ?? ""}
            data={[
              { value: "", label: `All ${table}` },
              ...usable.map(({ column, name }) => ({ value: column, label: name })),
            ]}
            onChange={({ target }) =>
              setNarrowed({
                where: target.value,
                value: valuesOf(usable.find(({ column }) => column === target.value)).at(0),
              })
            }
          />
        )}
        {where && (
          <NativeSelect
            aria-label="With the value"
            w={200}
            value={narrowed.value ?? ""}
            data={[{ value: "", label: "Not filled in" }, ...valuesOf(where)]}
            onChange={({ target }) => setNarrowed({ ...narrowed, value: target.value })}
          />
        )}
        <Group gap="xs" ml="auto" wrap="nowrap">
          {isFetching && <Loader size="xs" aria-hidden />}
          <Note role="status">
            {first && counted(first.total, table.slice(0, -1))}
            {first &&
              first.total > MAX_ROWS &&
              `. Search or sort to see past the first ${MAX_ROWS.toLocaleString("en")}.`}
          </Note>
        </Group>
      </Group>
      <ErrorAlert error={error ?? selection.error} />
      {first && (
        <VirtualTable
          query={query}
          first={first}
          selection={table === "products" ? selection : undefined}
          onSort={setOrder}
        />
      )}
      {table === "products" && usable.length > 0 && (
        <FillBar attributes={usable} filling={filling} selection={selection} />
      )}
    </Paper>
  );
}
