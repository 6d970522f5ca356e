import { Button, Group, Modal, Stack } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { projectApi } from "../../ui/api.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Note, Strong } from "../../ui/text.ts";
import { useLookup } from "../../ui/useApi.ts";
import { type CaseActions, CaseMenu, CaseSummary } from "./CaseSummary.tsx";

/** The latest cases, or those of one shopper or order. */
export function FindCaseDialog({ actions, onClose }: { actions: CaseActions; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [name] = useDebouncedValue(typed.trim(), 250);
  const { data, error } = useLookup(projectApi.cases.find, { name }, { gcTime: 0 });
  return (
    <Modal opened title="Find a past case" size={760} centered={false} onClose={onClose}>
      <Stack gap="xs">
        <SearchInput
          data-autofocus
          placeholder="An order number, or a shopper's id or email"
          value={typed}
          onChange={setTyped}
        />
        <ErrorAlert error={error} />
        <Note role="status">
          {data && !name && "Those that you kept, then the latest"}
          {data && name && data.people.length === 0 && "Nothing was found. Give the whole number, id or email."}
          {data && data.people.length > 1 && "This fits more than one person."}
        </Note>
        {data?.people.map((person) => (
          <Group key={person.name} role="group" aria-label={person.name} justify="space-between" wrap="nowrap">
            <Strong>{person.name}</Strong>
            <Button size="xs" variant="light" color="red" flex="none" onClick={() => actions.remove(person.ref)}>
              Delete everything about this shopper…
            </Button>
          </Group>
        ))}
        {data?.cases.map((past) => (
          <Group key={`${past.ref.kind} ${past.ref.id}`} gap="xs" wrap="nowrap">
            <CaseSummary past={past} />
            <RowButton variant="light" onClick={() => actions.start(past)}>
              Start from this
            </RowButton>
            <CaseMenu past={past} actions={actions} />
          </Group>
        ))}
      </Stack>
    </Modal>
  );
}
