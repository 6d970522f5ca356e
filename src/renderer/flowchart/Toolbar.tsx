import { Box, Button, Group, Popover, Text, Title } from "@mantine/core";
import { IconFold, IconFoldDown, IconSparkles } from "@tabler/icons-react";
import { useState } from "react";
import type { Settings } from "../../core/finder/settings.ts";
import { counted } from "../../core/text.ts";
import { FINDER_PANELS } from "./panels.ts";
import type { Frame } from "./useStudio.ts";
import { useTraining } from "../project/openProject.ts";
import { Problem } from "../shell/Problem.tsx";
import classes from "./flowchart.module.css";
import { LearnSettings } from "./LearnSettings.tsx";

export function Toolbar({ frame }: { frame: Frame }) {
  const {
    project,
    tree,
    panels,
    view: { bundle, shoppers, settings, scope },
  } = frame;
  const training = useTraining(project);
  const [open, setOpen] = useState(false);
  const retrain = (changed: Settings) => {
    setOpen(false);
    training.mutate(changed);
  };
  return (
    <div className={classes.toolbar}>
      <Group justify="space-between" wrap="nowrap">
        <Box miw={0}>
          <Title order={2} fz="sm">
            {bundle.title}
          </Title>
          <Text size="xs" c="dimmed" truncate>
            {counted(bundle.steps.length, "step")} for {scope ? scope.values.join(", ") : "the whole catalog"},{" "}
            {shoppers > 0 ? `learned from ${counted(shoppers, "shopper")}` : "a draft"}
          </Text>
        </Box>
        <Group gap={4} wrap="nowrap" flex="none" role="group" aria-label="The whole finder">
          <Button
            variant="default"
            size="xs"
            leftSection={<IconFoldDown size={15} />}
            onClick={() => frame.unfold(tree.steps.keys())}
          >
            Unfold all
          </Button>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconFold size={15} />}
            onClick={() => frame.fold([...tree.parents.keys()])}
          >
            Fold all
          </Button>
          {FINDER_PANELS.map(({ name, label }) => (
            <Button
              key={name}
              size="xs"
              variant={panels.finder === name ? "light" : "subtle"}
              aria-pressed={panels.finder === name}
              onClick={() => frame.open(panels.finder === name ? panels.step : name)}
            >
              {label}
            </Button>
          ))}
          <Popover opened={open} onChange={setOpen} position="bottom-end" shadow="md" width={320} trapFocus>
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
              <LearnSettings settings={settings} onLearn={retrain} />
            </Popover.Dropdown>
          </Popover>
        </Group>
      </Group>
      <Problem error={training.error} />
    </div>
  );
}
