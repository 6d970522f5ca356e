import { Badge, Button, Group, Popover, SegmentedControl, VisuallyHidden } from "@mantine/core";
import { IconSparkles } from "@tabler/icons-react";
import { useState } from "react";
import type { Settings } from "../../../core/finder/settings.ts";
import { useTraining } from "../../ui/openProject.ts";
import { useAlerts } from "../rules/useRules.ts";
import { hintOf } from "../../ui/ActionButton.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import classes from "./flowchart.module.css";
import { LearnSettings } from "./LearnSettings.tsx";
import { FINDER_PANELS } from "./panels.ts";
import { SearchBox } from "./SearchBox.tsx";
import type { FinderPanel } from "../../ui/editor.ts";
import type { Commands } from "./useCommands.ts";
import type { Frame } from "./useEditorState.ts";

export function Toolbar({ frame, commands: { view } }: { frame: Frame; commands: Commands }) {
  const { project, panels } = frame;
  const alerts: Partial<Record<FinderPanel, number>> = useAlerts(project);
  const training = useTraining(project);
  const [open, setOpen] = useState(false);
  const retrain = (changed: Settings) => {
    setOpen(false);
    training.mutate(changed);
  };
  return (
    <div className={classes.toolbar}>
      <Group gap="xs" wrap="nowrap">
        <SegmentedControl
          size="xs"
          flex="none"
          aria-label={view.outline.label}
          title={hintOf(view.outline)}
          data={["Chart", "Outline"]}
          value={frame.layout.outline ? "Outline" : "Chart"}
          onChange={view.outline.run}
        />
        <SearchBox frame={frame} action={view.search} />
        <Group gap={2} wrap="nowrap" flex="none" role="group" aria-label="The whole finder">
          {FINDER_PANELS.map(({ name, label, keys, Icon }) => (
            <Button
              key={name}
              size="xs"
              className={classes.whole}
              variant={panels.finder === name ? "light" : "subtle"}
              color={panels.finder === name ? undefined : "gray"}
              leftSection={<Icon size={15} />}
              rightSection={
                Boolean(alerts[name]) && (
                  <Badge size="sm" px={6} variant="light" color={name === "personas" ? "red" : "yellow"}>
                    {alerts[name]}
                    <VisuallyHidden> to look at</VisuallyHidden>
                  </Badge>
                )
              }
              title={hintOf({ label, keys })}
              aria-pressed={panels.finder === name}
              onClick={() => frame.open(panels.finder === name ? panels.step : name)}
            >
              {label}
            </Button>
          ))}
        </Group>
        <Popover opened={open} onChange={setOpen} position="bottom-end" shadow="md" width={320} trapFocus>
          <Popover.Target>
            <Button
              variant="default"
              flex="none"
              size="xs"
              leftSection={<IconSparkles size={15} />}
              onClick={() => setOpen(!open)}
            >
              Learn again…
            </Button>
          </Popover.Target>
          <Popover.Dropdown>
            <LearnSettings settings={frame.view.settings} onLearn={retrain} />
          </Popover.Dropdown>
        </Popover>
      </Group>
      <Problem error={training.error} />
    </div>
  );
}
