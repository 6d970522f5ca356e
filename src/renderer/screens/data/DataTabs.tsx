import { Button, Group, Stack, Tabs } from "@mantine/core";
import { IconArrowBackUp, IconPlus } from "@tabler/icons-react";
import { useRef, useState } from "react";
import { capitalised } from "../../../core/lib/text.ts";
import type { Owner } from "../../../core/shop/edits/edit.ts";
import type { TableName } from "../../../main/usecases/dataTables.ts";
import { projectApi, type ProjectSummary } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useGet, usePost } from "../../ui/useApi.ts";
import { AddAttribute } from "./AddAttribute.tsx";
import { AdviceList } from "./AdviceList.tsx";
import { AttributeEditor } from "./AttributeEditor.tsx";
import { AttributeTable } from "./AttributeTable.tsx";
import { NewModels } from "./NewModels.tsx";
import { TableBrowser } from "./TableBrowser.tsx";

const TABLES: TableName[] = ["products", "shoppers", "orders", "reviews"];

export function DataTabs({ counts }: Pick<ProjectSummary, "counts">) {
  const { data: overview, error } = useGet(projectApi.data, {});
  const undo = usePost(projectApi.data.undo);
  const top = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<{ name: string; filling?: string }>({ name: "attributes" });
  const [editing, setEditing] = useState<{ owner: Owner; column: string }>();
  const [adding, setAdding] = useState(false);
  if (!overview) return <Pending doing="Reading your data" error={error} size="md" mx="auto" />;

  const attributesOf = (table: TableName) => overview.attributes.filter(({ owner }) => owner === table);
  const edited = editing && attributesOf(editing.owner).find(({ column }) => column === editing.column);
  const show = (next: typeof tab) => {
    setTab(next);
    setEditing(undefined);
    setAdding(false);
    if (next.name !== "attributes") requestAnimationFrame(() => top.current?.scrollIntoView());
  };
  const fill = (column: string) => show({ name: "products", filling: column });

  return (
    <Tabs
      ref={top}
      value={tab.name}
      onChange={(value) => show({ name: value ?? "attributes" })}
      keepMounted={false}
      style={{ scrollMarginTop: 8 }}
    >
      <Group justify="space-between" wrap="nowrap" mb="sm">
        <Tabs.List style={{ flexWrap: "nowrap" }}>
          <Tabs.Tab value="attributes">Attributes</Tabs.Tab>
          {TABLES.map((table) => (
            <Tabs.Tab key={table} value={table} disabled={counts[table] === 0}>
              {capitalised(table)}
            </Tabs.Tab>
          ))}
          <Tabs.Tab value="models" disabled={counts.orders + counts.reviews === 0}>
            New models
          </Tabs.Tab>
        </Tabs.List>
        <Group gap="xs" wrap="nowrap">
          {overview.undo && (
            <Button
              variant="subtle"
              size="xs"
              maw={380}
              leftSection={<IconArrowBackUp size={16} />}
              onClick={() => undo.mutate({})}
            >
              Undo {overview.undo}
            </Button>
          )}
          {counts.products > 0 && (
            <Button variant="default" size="xs" leftSection={<IconPlus size={16} />} onClick={() => setAdding(true)}>
              Add an attribute
            </Button>
          )}
        </Group>
      </Group>
      <ErrorAlert error={undo.error} />
      <Tabs.Panel value="attributes">
        <Stack>
          <AdviceList overview={overview} onOpen={setEditing} onFill={fill} />
          <AttributeTable
            title="What is known about shoppers"
            note="The finder can ask about these."
            attributes={attributesOf("shoppers")}
            onOpen={setEditing}
          />
          <AttributeTable
            title="What is known about products"
            note="These narrow the range, and help to rank products that few have chosen yet."
            attributes={attributesOf("products")}
            onOpen={setEditing}
          />
        </Stack>
      </Tabs.Panel>
      {TABLES.map((table) => (
        <Tabs.Panel key={table} value={table}>
          <TableBrowser
            key={tab.filling}
            table={table}
            attributes={attributesOf(table).filter(({ hidden }) => !hidden)}
            filling={tab.filling}
          />
        </Tabs.Panel>
      ))}
      <Tabs.Panel value="models">
        <NewModels />
      </Tabs.Panel>
      {edited && <AttributeEditor attribute={edited} onFill={fill} onClose={() => setEditing(undefined)} />}
      {adding && <AddAttribute onAdded={fill} onClose={() => setAdding(false)} />}
    </Tabs>
  );
}
