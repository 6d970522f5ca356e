import { Button, Divider, Drawer, Group, NativeSelect, Paper, Stack, Switch, Text, TextInput } from "@mantine/core";
import { counted, percent } from "../../../core/lib/text.ts";
import { TYPE_NAMES } from "../../../core/shop/describe.ts";
import type { Change } from "../../../core/shop/edits/change.ts";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import { projectApi } from "../../ui/api.ts";
import { RowButton, TextButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Note, Strong } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import { ORIGINS } from "./origins.ts";
import { ValueList } from "./ValueList.tsx";

type Props = { attribute: AttributeView; onFill: (column: string) => void; onClose: () => void };

export function AttributeEditor({ attribute, onFill, onClose }: Props) {
  const { owner, column, name, type, types, hidden, origin, filled, gaps, edited } = attribute;
  const editing = usePost(projectApi.data.edit);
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
        <Note>
          {ORIGINS[origin].source} {name !== column && `It was first named "${column}".`}
        </Note>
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
        <ErrorAlert error={editing.error} />
        <Divider />
        <Group justify="space-between">
          <Text size="sm">
            <b>{percent(filled)} filled in.</b>{" "}
            {gaps > 0 && `There is no value for ${counted(gaps, owner === "products" ? "product" : "shopper")}.`}
          </Text>
          {owner === "products" && gaps > 0 && !hidden && type !== "text" && (
            <TextButton onClick={() => onFill(column)}>Fill in</TextButton>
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

function LikelyMerges({ groups, apply }: { groups: string[][]; apply: (change: Change) => void }) {
  if (groups.length === 0) return null;
  const merge = (some: string[][]) =>
    apply({ kind: "merge", groups: some.map((values) => ({ values, into: values[0] })) });
  return (
    <Paper bg="var(--tint)" px="sm" py="xs" role="group" aria-label="These look the same">
      <Group justify="space-between" mih={30}>
        <Strong>These look the same</Strong>
        {groups.length > 1 && (
          <Button size="compact-sm" onClick={() => merge(groups)}>
            Merge all {groups.length}
          </Button>
        )}
      </Group>
      {groups.map((values) => (
        <Group key={values[0]} gap={4} wrap="nowrap" mih={30} role="group" aria-label={values.join(" and ")}>
          <Text size="sm" flex={1}>
            {values.join(" · ")}
          </Text>
          <RowButton onClick={() => apply({ kind: "keepApart", values })}>Keep apart</RowButton>
          <RowButton variant="default" onClick={() => merge([values])}>
            Merge
          </RowButton>
        </Group>
      ))}
    </Paper>
  );
}
