import { Group, Loader, NativeSelect, Paper, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import { counted } from "../../../core/lib/text.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import type { TableName, TableQuery } from "../../../main/usecases/dataTables.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import classes from "./data.module.css";
import { FillBar } from "./FillBar.tsx";
import { usePicks } from "./useSelection.ts";
import { useFirstPage } from "./usePages.ts";
import { MAX_ROWS, VirtualTable } from "./VirtualTable.tsx";

/** One of the shop's tables, to search, narrow and sort. `filling` opens it on the gaps of that attribute. */
export function Browser({
  id,
  table,
  attributes,
  filling,
}: {
  id: string;
  table: TableName;
  attributes: AttributeView[];
  filling: string | undefined;
}) {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed, 200);
  const [narrowed, setNarrowed] = useState<Pick<TableQuery, "where" | "value">>({ where: filling });
  const [order, setOrder] = useState<Pick<TableQuery, "sort" | "descending">>({});
  const usable = attributes.filter(({ type }) => type !== "text");
  const where = usable.find(({ column }) => column === narrowed.where);
  const narrowing = { search, ...(where && narrowed) };
  const query = { table, ...narrowing, ...order };
  const { data: first, error, isFetching } = useFirstPage(id, query);
  const picks = usePicks(id, narrowing);
  const valuesOf = (attribute?: AttributeView) =>
    attribute && attribute.type !== "number" ? attribute.spread.map(({ label }) => label) : [];

  return (
    <Paper withBorder className={classes.browser}>
      <Group p="sm" gap="xs" wrap="nowrap">
        <TextInput
          type="search"
          aria-label={`Search ${table}`}
          placeholder={`Search ${table}`}
          maxLength={MAX_NAME}
          leftSection={<IconSearch size={16} />}
          w={300}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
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
          <Text size="sm" c="dimmed" role="status">
            {first && counted(first.total, table.slice(0, -1))}
            {first &&
              first.total > MAX_ROWS &&
              `. Search or sort to see past the first ${MAX_ROWS.toLocaleString("en")}.`}
          </Text>
        </Group>
      </Group>
      <Problem error={error ?? picks.error} />
      {first && (
        <VirtualTable
          id={id}
          query={query}
          first={first}
          picks={table === "products" ? picks : undefined}
          onSort={setOrder}
        />
      )}
      {table === "products" && usable.length > 0 && (
        <FillBar id={id} attributes={usable} filling={filling} picks={picks} />
      )}
    </Paper>
  );
}
