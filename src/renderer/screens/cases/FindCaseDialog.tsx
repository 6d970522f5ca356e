import { Button, Group, Modal, Stack, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { type CaseActions, CaseMenu } from "./CaseMenu.tsx";
import { CaseSummary } from "./CaseSummary.tsx";

/** The latest cases, or those of one shopper or order. */
export function FindCaseDialog({
  project: { id, finder },
  actions,
  onClose,
}: {
  project: OpenProject;
  actions: CaseActions;
  onClose: () => void;
}) {
  const [typed, setTyped] = useState("");
  const [name] = useDebouncedValue(typed.trim(), 250);
  const { data, error } = useQuery({
    queryKey: ["found cases", id, finder, name],
    queryFn: () => answer(projectApi.cases.find.$post({ param: { id }, json: { finder, name } })),
    gcTime: 0,
  });
  return (
    <Modal opened title="Find a past case" size={760} centered={false} onClose={onClose}>
      <Stack gap="xs">
        <TextInput
          data-autofocus
          aria-label="An order number, or a shopper's id or email"
          placeholder="An order number, or a shopper's id or email"
          leftSection={<IconSearch size={16} />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Problem error={error} />
        <Group justify="space-between" mih={30}>
          <Text size="sm" c="dimmed" role="status">
            {data &&
              (data.isShopper
                ? "This shopper's latest cases"
                : data.cases.length === 0
                  ? "Nothing was found. Give the whole number, id or email."
                  : name
                    ? ""
                    : "Those that you kept, then the latest")}
          </Text>
          {data?.isShopper && (
            <Button size="xs" variant="light" color="red" onClick={() => actions.remove({ shopperNamed: name })}>
              Delete everything about this shopper…
            </Button>
          )}
        </Group>
        {data?.cases.map((past) => (
          <Group key={`${past.ref.kind} ${past.ref.id}`} gap="xs" wrap="nowrap">
            <CaseSummary past={past} />
            <Button size="compact-xs" variant="light" onClick={() => actions.start(past)}>
              Start from this
            </Button>
            <CaseMenu past={past} actions={actions} />
          </Group>
        ))}
      </Stack>
    </Modal>
  );
}
