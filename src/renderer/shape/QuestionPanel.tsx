import { Button, Divider, Group, Stack, Text } from "@mantine/core";
import type { Studio } from "../flowchart/studio.ts";
import { hintOf } from "../shell/ActionButton.tsx";
import { AnswerEditor } from "./AnswerEditor.tsx";
import { OtherQuestions } from "./OtherQuestions.tsx";
import { useShapeActions } from "./useShapeActions.ts";

export function QuestionPanel({ studio }: { studio: Studio }) {
  const { question, locked, pruned, fallbacks } = studio.step;
  return (
    <Stack gap="md">
      <Group gap={6} role="group" aria-label="Change this step">
        {useShapeActions(studio).map((action, place) => (
          <Button
            key={place}
            size="compact-xs"
            variant="default"
            title={hintOf(action)}
            disabled={!action.run}
            onClick={action.run}
          >
            {action.label}
          </Button>
        ))}
      </Group>
      {locked && <Note>Locked: neither retraining nor an edit further up will change this step.</Note>}
      {question ? (
        <AnswerEditor studio={studio} />
      ) : (
        <Note>{pruned ? "You pruned this branch, so the" : "The"} questions end here.</Note>
      )}
      {fallbacks.length > 0 && <Note>After “Not sure”, it asks: {fallbacks.join(" ")}</Note>}
      <Divider />
      <OtherQuestions studio={studio} />
    </Stack>
  );
}

function Note({ children }: { children: React.ReactNode }) {
  return (
    <Text size="xs" c="dimmed">
      {children}
    </Text>
  );
}
