import { Button, Divider, Drawer, Group, NativeSelect, Stack, Switch, Text, TextInput } from "@mantine/core";
import { TYPE_NAMES } from "../../../core/shop/describe.ts";
import type { Change } from "../../../core/shop/edits/change.ts";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { LikelyMerges } from "./LikelyMerges.tsx";
import { ORIGINS } from "./origins.ts";
import { useEditing } from "./useData.ts";
import { ValueList } from "./ValueList.tsx";

export function AttributeEditor({
  id,
  attribute,
  onFill,
  onClose,
}: {
  id: string;
  attribute: AttributeView;
  onFill: (column: string) => void;
  onClose: () => void;
}) {
  const { owner, column, name, type, types, hidden, origin, filled, gaps, edited } = attribute;
  const editing = useEditing(id);
  const apply = (change: Change) => editing.mutate({ owner, column, change });
  const rename = (typed: string) => typed.trim() !== name && apply({ kind: "rename", name: typed.trim() || column });

  return (
    <Drawer
      opened
      onClose={onClose}
      position="right"
      size={500}
      title={name}
      closeButtonProps={{ "aria-label": "Close" }}
      overlayProps={{ backgroundOpacity: 0.25 }}
      styles={{ title: { fontWeight: 650, fontSize: 18, overflowWrap: "anywhere" } }}
    >
      <Stack>
        <Text size="sm" c="dimmed">
          {ORIGINS[origin].source} {name !== column && `It was first named "${column}".`}
        </Text>
        <Group grow align="flex-start">
          <TextInput
            key={name}
            label="Name"
            defaultValue={name}
            maxLength={MAX_NAME}
            onBlur={(event) => rename(event.target.value)}
            onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
          />
          <NativeSelect
            label="Read as"
            value={type}
            data={[...new Set([...types, type])].map((value) => ({ value, label: TYPE_NAMES[value] }))}
            onChange={(event) => {
              const chosen = types.find((each) => each === event.target.value);
              if (chosen) apply({ kind: "retype", type: chosen });
            }}
          />
        </Group>
        <Switch
          label="Hide from the finder"
          description="It is then neither asked about nor used for ranking."
          checked={hidden}
          onChange={(event) => apply({ kind: "hide", hidden: event.target.checked })}
        />
        <Problem error={editing.error} />
        <Divider />
        <Group justify="space-between">
          <Text size="sm">
            <b>{percent(filled)} filled in.</b>{" "}
            {gaps > 0 && `There is no value for ${counted(gaps, owner === "products" ? "product" : "shopper")}.`}
          </Text>
          {owner === "products" && gaps > 0 && !hidden && type !== "text" && (
            <Button size="compact-sm" variant="subtle" onClick={() => onFill(column)}>
              Fill in
            </Button>
          )}
        </Group>
        <LikelyMerges groups={attribute.likelyMerges} apply={apply} />
        <ValueList attribute={attribute} apply={apply} />
        {edited && (
          <Button
            variant="default"
            onClick={() => editing.mutate({ owner, column, change: { kind: "reset" } }, { onSuccess: onClose })}
          >
            {origin === "own" ? "Delete this attribute" : "Remove all my changes to it"}
          </Button>
        )}
      </Stack>
    </Drawer>
  );
}
