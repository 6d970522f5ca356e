import { Alert, Badge, Button, Group, Modal, NativeSelect, Paper, Stack, Text, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { InferRequestType } from "hono/client";
import { useState } from "react";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import type { Studio } from "../../ui/editor.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Form } from "../../ui/Form.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { SideBySide } from "./SideBySide.tsx";
import { useHistory, IN_TURN } from "./useHistory.ts";

type VersionAction = Omit<InferRequestType<typeof projectApi.history.versions.$post>["json"], "finder">;

const NOW = "As it is now";

export function VersionsPanel({ studio: { project } }: { studio: Studio }) {
  const { id, finder } = project;
  const { versions = [], approved } = useHistory(project).data ?? {};
  const [name, setName] = useState("");
  const [comparing, setComparing] = useState<string>();
  const [deleting, setDeleting] = useState<string>();
  const { mutate, error } = useMutation({
    scope: IN_TURN,
    mutationFn: (json: VersionAction) =>
      answer(projectApi.history.versions.$post({ param: { id }, json: { finder, ...json } })),
  });
  return (
    <Stack gap="sm">
      <Form onSubmit={() => mutate({ action: "save", name }, { onSuccess: () => setName("") })}>
        <Group gap="xs" align="flex-end">
          <TextInput
            flex={1}
            size="xs"
            label="Keep the finder as it is now"
            placeholder="A name, such as Spring"
            maxLength={MAX_WORDING}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" size="xs" disabled={!name.trim()}>
            Save version
          </Button>
        </Group>
      </Form>
      <Problem error={error} />
      {approved === undefined ? (
        <Text size="xs" c="dimmed">
          Every edit is saved as you make it. A version is a copy to compare with or go back to. Approving one makes it
          the finder and freezes its questions, so that learning again changes only the rankings.
        </Text>
      ) : (
        <Alert py="xs">
          <Text size="xs">You approved “{approved}”, so learning again changes only the rankings.</Text>
          <Button
            size="compact-xs"
            variant="default"
            mt={6}
            onClick={() => mutate({ action: "withdraw", name: approved })}
          >
            Let the questions change again
          </Button>
        </Alert>
      )}
      {versions.map((version) => (
        <Paper key={version.name} withBorder p="xs" role="group" aria-label={version.name}>
          <Group gap="xs">
            <Text size="sm" fw={600} miw={0} style={{ overflowWrap: "anywhere" }}>
              {version.name}
            </Text>
            {version.name === approved && (
              <Badge size="sm" variant="light" tt="none">
                Approved
              </Badge>
            )}
            <Text size="xs" c="dimmed" ml="auto">
              {new Date(version.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </Text>
          </Group>
          <Text size="xs" c="dimmed">
            {version.current
              ? "The same as the finder now."
              : "The finder has changed since. Restoring or approving goes back to this."}
          </Text>
          <Group gap={6} mt={6}>
            {Object.entries({
              Compare: () => setComparing(version.name),
              Restore: () => mutate({ action: "restore", name: version.name }),
              Approve: () => mutate({ action: "approve", name: version.name }),
              Delete: () => setDeleting(version.name),
            }).map(([label, run]) => (
              <Button key={label} size="compact-xs" variant="default" onClick={run}>
                {label}
              </Button>
            ))}
          </Group>
        </Paper>
      ))}
      {comparing !== undefined && (
        <CompareDialog
          project={project}
          before={comparing}
          names={versions.map((version) => version.name)}
          onClose={() => setComparing(undefined)}
        />
      )}
      {deleting !== undefined && (
        <Confirm
          title={`Delete the version “${deleting}”?`}
          verb="Delete"
          onClose={() => setDeleting(undefined)}
          onConfirm={() => mutate({ action: "delete", name: deleting })}
        >
          The finder stays as it is. Undo cannot bring the version back.
        </Confirm>
      )}
    </Stack>
  );
}

function CompareDialog({
  project: { id, finder },
  before,
  names,
  onClose,
}: {
  project: OpenProject;
  before: string;
  names: string[];
  onClose: () => void;
}) {
  const [after, setAfter] = useState("");
  const query = { finder, before, after: after || undefined };
  const { data, error } = useQuery({
    queryKey: ["comparison", id, query],
    queryFn: () => answer(projectApi.history.comparison.$get({ param: { id }, query })),
  });
  return (
    <Modal opened size={980} title={`Compare “${before}”`} onClose={onClose}>
      <Stack>
        <NativeSelect
          size="xs"
          w={260}
          label="With"
          value={after}
          data={[{ value: "", label: NOW }, ...names.filter((name) => name !== before)]}
          onChange={({ target }) => setAfter(target.value)}
        />
        {data && !error ? (
          <SideBySide comparison={data} names={[before, after || NOW]} />
        ) : (
          <Pending doing="Comparing" error={error} />
        )}
      </Stack>
    </Modal>
  );
}
