import { Button, NumberInput, Stack } from "@mantine/core";
import { useState } from "react";
import { MOST_QUESTIONS, type Settings } from "../../core/finder/settings.ts";

export function LearnSettings({ settings, onLearn }: { settings: Settings; onLearn: (settings: Settings) => void }) {
  const [maxQuestions, setMaxQuestions] = useState(settings.maxQuestions);
  return (
    <Stack gap="sm">
      <NumberInput
        label="Most questions to ask"
        description="Asktree asks fewer where more would not help. Your wording is kept."
        min={1}
        max={MOST_QUESTIONS}
        allowDecimal={false}
        value={maxQuestions}
        onChange={(value) => setMaxQuestions(Number(value))}
      />
      <Button onClick={() => onLearn({ ...settings, maxQuestions })}>Learn again</Button>
    </Stack>
  );
}
