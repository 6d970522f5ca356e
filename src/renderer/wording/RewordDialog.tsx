import { Button, Modal, Stack, Text, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { MAX_WORDING } from "../../core/wording/wording.ts";
import type { BundleQuestion } from "../../walk/bundle.ts";
import type { FinderView, OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";
import { Problem } from "../shell/Problem.tsx";
import { DialogButtons, Form } from "../shell/Form.tsx";

export function RewordDialog({
  project: { id, finder },
  question,
  ids,
  onClose,
}: {
  project: OpenProject;
  question: BundleQuestion;
  ids: FinderView["ids"][number];
  onClose: () => void;
}) {
  const [text, setText] = useState<string>();
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const offered = question.answers
    .map(({ label }, place) => ({ key: ids.answers[place], label }))
    .filter(({ label }) => label);
  const saving = useMutation({
    mutationFn: () =>
      answer(projectApi.wording.$post({ param: { id }, json: { finder, question: ids.question, text, answers } })),
    onSuccess: onClose,
  });

  return (
    <Modal opened title="Reword this question" onClose={onClose}>
      <Form
        onSubmit={() => {
          saving.mutate();
        }}
      >
        <Stack gap="xs">
          <TextInput
            label="Question"
            data-autofocus
            maxLength={MAX_WORDING}
            value={text ?? question.text}
            onChange={(event) => setText(event.target.value)}
          />
          <Text size="sm" fw={600} mb={-6}>
            Answers
          </Text>
          {offered.map(({ key, label }) => (
            <TextInput
              key={key}
              aria-label={`Answer: ${label}`}
              maxLength={MAX_WORDING}
              value={answers[key] ?? label}
              onChange={(event) => setAnswers({ ...answers, [key]: event.target.value })}
            />
          ))}
          <Text size="xs" c="dimmed">
            Your words show wherever this is asked, and stay when Asktree learns again. Empty a box to get the original
            back.
          </Text>
          <Problem error={saving.error} />
          <DialogButtons onCancel={onClose}>
            <Button type="submit" loading={saving.isPending}>
              Save
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
