import { Badge, Button, Group, Popover, SegmentedControl, VisuallyHidden } from "@mantine/core";
import { IconSparkles } from "@tabler/icons-react";
import { createElement, useState } from "react";
import type { Settings } from "../../../core/finder/settings.ts";
import { hintOf } from "../../ui/ActionButton.tsx";
import type { FinderPanel } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useTraining } from "../../ui/useFinder.ts";
import { useAlerts } from "../rules/useRules.ts";
import classes from "./flowchart.module.css";
import { LearnSettings } from "./LearnSettings.tsx";
import { FINDER_PANELS, PANEL_ICONS } from "./panels.ts";
import { SearchBox } from "./SearchBox.tsx";
import type { Commands } from "./useCommands.ts";
import type { EditorState } from "./useEditorState.ts";

export function Toolbar({ editor, commands: { view } }: { editor: EditorState; commands: Commands }) {
  const { panels } = editor;
  const alerts: Partial<Record<FinderPanel, number>> = useAlerts();
  const training = useTraining();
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
          value={editor.layout.outline ? "Outline" : "Chart"}
          onChange={view.outline.run}
        />
        <SearchBox editor={editor} action={view.search} />
        <Group gap={2} wrap="nowrap" flex="none" role="group" aria-label="The whole finder">
          {FINDER_PANELS.map(({ name, label, keys }) => (
            <Button
              key={name}
              size="xs"
              className={classes.whole}
              variant={panels.finder === name ? "light" : "subtle"}
              color={panels.finder === name ? undefined : "gray"}
              leftSection={createElement(PANEL_ICONS[name], { size: 15 })}
              rightSection={
                Boolean(alerts[name]) && (
                  <Badge size="sm" px={6} color={name === "personas" ? "red" : "yellow"}>
                    {alerts[name]}
                    <VisuallyHidden> to look at</VisuallyHidden>
                  </Badge>
                )
              }
              title={hintOf({ label, keys })}
              aria-pressed={panels.finder === name}
              onClick={() => editor.open(panels.finder === name ? panels.step : name)}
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
            <LearnSettings settings={editor.view.settings} onLearn={retrain} />
          </Popover.Dropdown>
        </Popover>
      </Group>
      <ErrorAlert error={training.error} />
    </div>
  );
}
