import { SegmentedControl, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Studio } from "../../ui/editor.ts";
import { AnswerEditor } from "./AnswerEditor.tsx";
import { OtherQuestions } from "./OtherQuestions.tsx";

const PARTS = ["Its answers", "Other questions"];

export function QuestionPanel({ studio }: { studio: Studio }) {
  const { question, locked, pruned } = studio.step;
  // A new step or a new question starts with its answers.
  const asking = JSON.stringify([studio.step.id, question?.text]);
  const [shown, setShown] = useState({ asking, part: PARTS[0] });
  const part = shown.asking === asking ? shown.part : PARTS[0];
  const setPart = (next: string) => setShown({ asking, part: next });
  return (
    <Stack gap="sm">
      {locked && <Note>Locked: neither retraining nor an edit further up will change this step.</Note>}
      {question ? (
        <SegmentedControl size="xs" aria-label="Show" data={PARTS} value={part} onChange={setPart} />
      ) : (
        <Note>{pruned ? "You pruned this branch, so the" : "The"} questions end here.</Note>
      )}
      {question && part === PARTS[0] ? (
        <AnswerEditor key={asking} studio={studio} />
      ) : (
        <OtherQuestions studio={studio} />
      )}
    </Stack>
  );
}

function Note({ children }: { children: ReactNode }) {
  return (
    <Text size="xs" c="dimmed">
      {children}
    </Text>
  );
}
