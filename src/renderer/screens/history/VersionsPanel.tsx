import { Alert, Badge, Button, Group, Modal, NativeSelect, Paper, Stack, Text, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { useState } from "react";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import { projectApi } from "../../ui/api.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { ConfirmDelete, Form } from "../../ui/Form.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Hint, Strong } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { SideBySide } from "./SideBySide.tsx";
import { EDIT_QUEUE, useHistory } from "./useHistory.ts";

const NOW = "As it is now";

export function VersionsPanel() {
  const { versions = [], approved } = useHistory().data ?? {};
  const form = useForm({ initialValues: { name: "" }, validate: { name: isNotEmpty() } });
  const [comparing, setComparing] = useState<string>();
  const [deleting, setDeleting] = useState<string>();
  const { mutate, error } = usePost(projectApi.history.versions, { scope: EDIT_QUEUE });
  return (
    <Stack gap="sm">
      <Form onSubmit={form.onSubmit(({ name }) => mutate({ action: "save", name }, { onSuccess: form.reset }))}>
        <Group gap="xs" align="flex-end">
          <TextInput
            flex={1}
            size="xs"
            label="Keep the finder as it is now"
            placeholder="A name, such as Spring"
            maxLength={MAX_WORDING}
            {...form.getInputProps("name")}
          />
          <Button type="submit" size="xs" disabled={!form.isValid()}>
            Save version
          </Button>
        </Group>
      </Form>
      <ErrorAlert error={error} />
      {approved === undefined ? (
        <Hint>
          Every edit is saved as you make it. A version is a copy to compare with or go back to. Approving one makes it
          the finder and freezes its questions, so that learning again changes only the rankings.
        </Hint>
      ) : (
        <Alert py="xs">
          <Text size="xs">You approved “{approved}”, so learning again changes only the rankings.</Text>
          <RowButton variant="default" mt={6} onClick={() => mutate({ action: "withdraw", name: approved })}>
            Let the questions change again
          </RowButton>
        </Alert>
      )}
      {versions.map((version) => (
        <Paper key={version.name} withBorder p="xs" role="group" aria-label={version.name}>
          <Group gap="xs">
            <Strong miw={0} style={{ overflowWrap: "anywhere" }}>
              {version.name}
            </Strong>
            {version.name === approved && <Badge size="sm">Approved</Badge>}
            <Hint ml="auto">
              {new Date(version.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </Hint>
          </Group>
          <Hint>
            {version.current
              ? "The same as the finder now."
              : "The finder has changed since. Restoring or approving goes back to this."}
          </Hint>
          <Group gap={6} mt={6}>
            {Object.entries({
              Compare: () => setComparing(version.name),
              Restore: () => mutate({ action: "restore", name: version.name }),
              Approve: () => mutate({ action: "approve", name: version.name }),
              Delete: () => setDeleting(version.name),
            }).map(([label, run]) => (
              <RowButton key={label} variant="default" onClick={run}>
                {label}
              </RowButton>
            ))}
          </Group>
        </Paper>
      ))}
      {comparing !== undefined && (
        <CompareDialog
          before={comparing}
          names={versions.map((version) => version.name)}
          onClose={() => setComparing(undefined)}
        />
      )}
      {deleting !== undefined && (
        <ConfirmDelete
          title={`Delete the version “${deleting}”?`}
          onClose={() => setDeleting(undefined)}
          onConfirm={() => mutate({ action: "delete", name: deleting })}
        >
          The finder stays as it is. Undo cannot bring the version back.
        </ConfirmDelete>
      )}
    </Stack>
  );
}

function CompareDialog({ before, names, onClose }: { before: string; names: string[]; onClose: () => void }) {
  const [after, setAfter] = useState("");
  const { data, error } = useGet(projectApi.history.comparison, { before, after: after || undefined });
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
