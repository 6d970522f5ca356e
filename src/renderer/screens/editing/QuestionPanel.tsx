import { SegmentedControl, Stack } from "@mantine/core";
import { useState } from "react";
import type { Editor } from "../../ui/editor.ts";
import { Hint } from "../../ui/text.ts";
import { AnswerEditor } from "./AnswerEditor.tsx";
import { OtherQuestions } from "./OtherQuestions.tsx";

const PARTS = ["Its answers", "Other questions"];

export function QuestionPanel({ editor }: { editor: Editor }) {
  const { question, locked, pruned } = editor.step;
  // A new step or a new question starts with its answers.
  const asking = JSON.stringify([editor.step.id, question?.text]);
  const [shown, setShown] = useState({ asking, part: PARTS[0] });
  const part = shown.asking === asking ? shown.part : PARTS[0];
  const setPart = (next: string) => setShown({ asking, part: next });
  return (
    <Stack gap="sm">
      {locked && <Hint>Locked: neither retraining nor an edit further up will change this step.</Hint>}
      {question ? (
        <SegmentedControl size="xs" aria-label="Show" data={PARTS} value={part} onChange={setPart} />
      ) : (
        <Hint>{pruned ? "You pruned this branch, so the" : "The"} questions end here.</Hint>
      )}
      {question && part === PARTS[0] ? (
        <AnswerEditor key={asking} editor={editor} />
      ) : (
        <OtherQuestions editor={editor} />
      )}
    </Stack>
  );
}
