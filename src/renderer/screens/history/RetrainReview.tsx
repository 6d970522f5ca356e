import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type OpenProject, useTraining } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { SideBySide } from "./SideBySide.tsx";

/** Shows what a retraining would change, and waits for her yes. */
export function RetrainReview({ project }: { project: OpenProject }) {
  const param = { id: project.id };
  const proposal = useQuery({
    queryKey: ["proposal", param],
    queryFn: () => answer(projectApi.train.proposal.$get({ param })),
  }).data;
  const reply = useMutation({
    mutationFn: (accepted: boolean) => answer(projectApi.train.proposal.$post({ param, json: { accepted } })),
  });
  const training = useTraining(project);
  if (!proposal) return null;
  const { name, frozenBy, settings, scope, comparison } = proposal;
  return (
    <Modal
      opened={!training.isPending}
      size={980}
      title={`What learning again would change in “${name}”`}
      closeOnClickOutside={false}
      onClose={() => reply.mutate(false)}
    >
      <Stack>
        <Text size="sm" c="dimmed">
          {frozenBy === undefined
            ? "Your wording, rules, locks, prunes and own questions are kept."
            : `You approved “${frozenBy}”, so the questions stay, and only the rankings are new.`}{" "}
          Nothing has changed yet.
        </Text>
        <SideBySide comparison={comparison} names={["Now", "After learning"]} />
        <Problem error={reply.error ?? training.error} />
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
          <Button variant="default" onClick={() => reply.mutate(false)}>
            Keep it as it is
          </Button>
          <Button data-autofocus loading={reply.isPending} onClick={() => reply.mutate(true)}>
            Use what it learned
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
