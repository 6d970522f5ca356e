import { Button, Checkbox, Modal, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { useState } from "react";
import type { OwnQuestion } from "../../../core/flowchart/questionsAt.ts";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import type { Studio } from "../../ui/editor.ts";
import { DialogButtons, Form } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { useShapeEdit } from "./useFlowchartEdit.ts";

export function OwnQuestionDialog({ studio, onClose }: { studio: Studio; onClose: () => void }) {
  const { mutate, isPending, error } = useShapeEdit(studio);
  const [text, setText] = useState("");
  const [lines, setLines] = useState("Yes\nNo");
  const [several, setSeveral] = useState(false);
  const answers = lines.split("\n").flatMap((line) => line.trim() || []);
  const { id: step, question: next, pruned, locked } = studio.step;
  const question: OwnQuestion = { text, answers, kind: several ? "tick-any" : "pick-one" };
  const kind = next || pruned || locked ? "insert" : "swap";
  return (
    <Modal opened title="A question of your own" onClose={onClose}>
      <Form onSubmit={() => mutate({ kind, step, question }, { onSuccess: onClose })}>
        <Stack>
          <TextInput
            data-autofocus
            label="Question"
            placeholder="Is it a gift?"
            maxLength={MAX_WORDING}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Textarea
            label="Answers"
            description="One to a line."
            autosize
            minRows={3}
            value={lines}
            onChange={({ target }) => setLines(target.value)}
          />
          <Checkbox
            label="Shoppers may tick several"
            checked={several}
            onChange={({ target }) => setSeveral(target.checked)}
          />
          <Text size="sm" c="dimmed">
            It is asked {next ? `before “${next.text}”` : "at the end of this branch."} Next, you say what each answer
            favours or requires.
          </Text>
          <Problem error={error} />
          <DialogButtons onCancel={onClose}>
            <Button type="submit" loading={isPending} disabled={!text.trim() || answers.length < (several ? 1 : 2)}>
              Add the question
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
