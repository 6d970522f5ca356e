import { Button, Checkbox, Group, Popover, ScrollArea, Stack } from "@mantine/core";
import { IconChevronDown } from "@tabler/icons-react";
import { useState } from "react";
import type { QuestionList } from "../../../core/publish/questionList.ts";
import { RowButton } from "../../ui/buttons.tsx";

type Props = { list: QuestionList; value: string[]; onChange: (types: string[]) => void };

/** Chooses the types of product for which a question is asked. All the ticks are one edit. */
export function TypePicker({ list: { types }, value, onChange }: Props) {
  const [ticked, setTicked] = useState<string[]>();
  if (types.length === 0) return null;
  const apply = () => {
    if (ticked && new Set(ticked).symmetricDifference(new Set(value)).size > 0) onChange(ticked);
    setTicked(undefined);
  };
  return (
    <Popover opened={Boolean(ticked)} onDismiss={() => setTicked(undefined)} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          size="compact-sm"
          fz="xs"
          variant="default"
          rightSection={<IconChevronDown size={14} />}
          onClick={() => setTicked(ticked ? undefined : value)}
        >
          Types
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <ScrollArea.Autosize mah={300} type="auto">
          <Checkbox.Group label="Ask it for" value={ticked ?? value} onChange={setTicked}>
            <Stack gap={8} py={8} pr="md">
              {types.map(({ key, label }) => (
                <Checkbox key={key} size="xs" value={key} label={label} />
              ))}
            </Stack>
          </Checkbox.Group>
        </ScrollArea.Autosize>
        <Group gap={4} mt={6}>
          <RowButton onClick={() => setTicked(types.map(({ key }) => key))}>All</RowButton>
          <RowButton onClick={() => setTicked([])}>None</RowButton>
          <Button size="compact-sm" ml="auto" disabled={!ticked?.length} onClick={apply}>
            Apply
          </Button>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
