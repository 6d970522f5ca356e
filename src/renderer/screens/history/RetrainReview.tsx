import { Button, Group, Modal, Stack } from "@mantine/core";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Note } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { useTraining } from "../../ui/useFinder.ts";
import { SideBySide } from "./SideBySide.tsx";

/** Shows what a retraining would change, and waits for approval. */
export function RetrainReview() {
  const proposal = useGet(projectApi.train.proposal, {}).data;
  const reply = usePost(projectApi.train.proposal);
  const training = useTraining();
  if (!proposal) return null;
  const { name, frozenBy, settings, scope, comparison } = proposal;
  return (
    <Modal
      opened={!training.isPending}
      size={980}
      title={`What learning again would change in “${name}”`}
      closeOnClickOutside={false}
      onClose={() => reply.mutate({ accepted: false })}
    >
      <Stack>
        <Note>
          {frozenBy === undefined
            ? "Your wording, rules, locks, prunes and own questions are kept."
            : `You approved “${frozenBy}”, so the questions stay, and only the rankings are new.`}{" "}
          Nothing has changed yet.
        </Note>
        <SideBySide comparison={comparison} names={["Now", "After learning"]} />
        <ErrorAlert error={reply.error ?? training.error} />
        <Group justify="flex-end" gap="xs">
          {frozenBy !== undefined && (
            <Button
              variant="subtle"
              mr="auto"
              onClick={() => training.mutate({ ...settings, finder: name, covers: scope ?? "all", regrow: true })}
            >
              Look for better questions too
            </Button>
          )}
          <Button variant="default" onClick={() => reply.mutate({ accepted: false })}>
            Keep it as it is
          </Button>
          <Button data-autofocus loading={reply.isPending} onClick={() => reply.mutate({ accepted: true })}>
            Use what it learned
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
