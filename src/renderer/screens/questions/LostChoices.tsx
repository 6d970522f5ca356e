import { Alert, Group, Stack } from "@mantine/core";
import type { TagChoice } from "../../../core/shop/shop.ts";
import { RowButton } from "../../ui/buttons.tsx";

export function LostChoices({ lost, onChoose }: { lost: TagChoice[]; onChoose: (choices: TagChoice[]) => void }) {
  if (lost.length === 0) return null;
  return (
    <Alert color="yellow" py="xs">
      <Stack gap={4}>
        These changes are about needs that are not found in these reviews now. They apply again if a need comes back.
        {lost.map((choice) => (
          <Group key={choice.id} justify="space-between" wrap="nowrap">
            “{choice.name}”: {changeText(choice)}
            <RowButton
              variant="default"
              flex="none"
              aria-label={`Forget the change to ${choice.name}`}
              onClick={() => onChoose([forgotten(choice)])}
            >
              Forget
            </RowButton>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}

function changeText({ label, banned, into, keywords }: TagChoice): string {
  const changes = [
    label && `renamed “${label}”`,
    banned && "banned",
    into && "merged into another",
    keywords?.length && `given the keywords ${keywords.join(", ")}`,
  ];
  return changes.filter(Boolean).join("; ");
}

/** If the need that it was merged into is gone, only the merge is forgotten. */
function forgotten({ into, ...rest }: TagChoice): TagChoice {
  return into ? rest : { id: rest.id, name: rest.name };
}
