import { Button, Group, NumberInput, Popover, Stack, Text, Title } from "@mantine/core";
import { IconFold, IconFoldDown, IconSparkles } from "@tabler/icons-react";
import { useState } from "react";
import { MOST_QUESTIONS } from "../../core/finder/settings.ts";
import { counted } from "../../core/text.ts";
import { type FinderView, type OpenProject, useTraining } from "../project/openProject.ts";
import { Problem } from "../shell/Problem.tsx";
import classes from "./flowchart.module.css";

type Props = { project: OpenProject; view: FinderView; onUnfoldAll: () => void; onFoldAll: () => void };

export function Toolbar({ project, view: { bundle, shoppers, settings }, onUnfoldAll, onFoldAll }: Props) {
  const training = useTraining(project);
  const [open, setOpen] = useState(false);
  const [maxQuestions, setMaxQuestions] = useState(settings.maxQuestions);
  const retrain = () => {
    setOpen(false);
    training.mutate({ maxQuestions });
  };
  return (
    <div className={classes.toolbar}>
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Title order={2} fz="sm">
            {bundle.title}
          </Title>
          <Text size="xs" c="dimmed">
            {counted(bundle.steps.length, "step")}, learned from {counted(shoppers, "shopper")}
          </Text>
        </div>
        <Group gap="xs" wrap="nowrap">
          <Button variant="default" size="xs" leftSection={<IconFoldDown size={15} />} onClick={onUnfoldAll}>
            Unfold all
          </Button>
          <Button variant="default" size="xs" leftSection={<IconFold size={15} />} onClick={onFoldAll}>
            Fold all
          </Button>
          <Popover opened={open} onChange={setOpen} position="bottom-end" shadow="md" width={260} trapFocus>
            <Popover.Target>
              <Button
                variant="default"
                size="xs"
                leftSection={<IconSparkles size={15} />}
                onClick={() => setOpen(!open)}
              >
                Learn again…
              </Button>
            </Popover.Target>
            <Popover.Dropdown>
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
                <Button onClick={retrain}>Learn again</Button>
              </Stack>
            </Popover.Dropdown>
          </Popover>
        </Group>
      </Group>
      <Problem error={training.error} />
    </div>
  );
}
