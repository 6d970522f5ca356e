import { ActionIcon, Badge, Button, Checkbox, Group, Paper, Table } from "@mantine/core";
import { IconBan, IconPencil } from "@tabler/icons-react";
import { percent } from "../../../core/lib/text.ts";
import { OWN_TAG } from "../../../core/questions/needs/tagChoices.ts";
import type { TagChoice } from "../../../core/shop/shop.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { Hint, Strong } from "../../ui/text.ts";
import { Samples } from "./Samples.tsx";
import type { TagRow } from "./useNeeds.ts";

type Props = {
  rows: TagRow[];
  /** How many reviews the counts are out of. */
  read: number;
  ticked: string[];
  onTick: (ids: string[]) => void;
  onEdit: (tag: TagRow) => void;
  onChoose: (choice: TagChoice) => void;
};

const IconButton = ActionIcon.withProps({ variant: "subtle", color: "dark" });

export function TagTable({ rows, read, ticked, onTick, onEdit, onChoose }: Props) {
  return (
    <Paper withBorder>
      <DataTable
        horizontalSpacing="md"
        verticalSpacing={8}
        layout="fixed"
        aria-label="Needs"
        quiet
        columns={[
          { label: "Need", w: "27%" },
          { label: "Reviews", w: 120, ta: "right" },
          { label: "What shoppers wrote" },
          { label: "Change", w: 104, ta: "right" },
        ]}
      >
        {rows.map((row) => {
          const { id, label, phrases, choice, count, enough, samples } = row;
          const others = phrases.filter((phrase) => phrase.toLowerCase() !== label.toLowerCase()).join(", ");
          return (
            <Table.Tr key={id} bg={ticked.includes(id) && !choice.banned ? "var(--tint)" : undefined}>
              <Table.Td>
                <Group gap="sm" wrap="nowrap">
                  {!choice.banned && (
                    <Checkbox
                      size="xs"
                      aria-label={`Select ${label}`}
                      checked={ticked.includes(id)}
                      onChange={({ target }) =>
                        onTick(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
                      }
                    />
                  )}
                  <div style={{ minWidth: 0 }}>
                    <Group gap={6} wrap="nowrap">
                      <Strong truncate title={label}>
                        {label}
                      </Strong>
                      {id.startsWith(OWN_TAG) && (
                        <Badge variant="default" size="sm" flex="none">
                          Yours
                        </Badge>
                      )}
                    </Group>
                    <Hint truncate title={others}>
                      {others}
                    </Hint>
                  </div>
                </Group>
              </Table.Td>
              <Table.Td ta="right">
                {count.toLocaleString("en")}
                <Hint>{enough ? percent(count / read) : "Too few to ask"}</Hint>
              </Table.Td>
              <Table.Td>
                <Samples sentences={samples.slice(0, 2)} phrases={phrases} lines={1} />
              </Table.Td>
              <Table.Td>
                <Group gap={4} justify="flex-end" wrap="nowrap">
                  {choice.banned ? (
                    <Button
                      size="compact-sm"
                      variant="default"
                      aria-label={`Allow ${label}`}
                      onClick={() => onChoose({ ...choice, banned: undefined })}
                    >
                      Allow
                    </Button>
                  ) : (
                    <>
                      <IconButton
                        title="Rename or change"

                        aria-label={`Edit ${label}`}
                        onClick={() => onEdit(row)}
                      >
                        <IconPencil size={17} />
                      </IconButton>

                      <IconButton
                        title="Ban"

                        aria-label={`Ban ${label}`}
                        onClick={() => onChoose({ ...choice, banned: true })}
                      >
                        <IconBan size={17} />
                      </IconButton>
                    </>
                  )}
                </Group>
              </Table.Td>
            </Table.Tr>
          );
        })}
      </DataTable>
    </Paper>
  );
}
