import { Button, CloseButton, Tabs, Text, Title } from "@mantine/core";
import { IconChevronDown } from "@tabler/icons-react";
import { viaText } from "../../../core/publish/outline.ts";
import { Contained } from "../../ui/ErrorBoundary.tsx";
import { runKey } from "../../ui/keys.ts";
import classes from "./flowchart.module.css";
import { focusStep, PANEL_ID } from "./focus.ts";
import { FINDER_PANELS, isStepPanel, STEP_PANELS } from "./panels.ts";
import { StepMenu } from "./StepMenu.tsx";
import type { Commands } from "./useCommands.ts";
import type { Frame } from "./useEditorState.ts";

type Props = { frame: Frame; commands: Commands };

export function SidePanel({ frame, commands }: Props) {
  return (
    <div
      id={PANEL_ID}
      role="presentation"
      className={classes.sideRoom}
      onKeyDown={({ nativeEvent }) => runKey([commands.leavePanel], nativeEvent)}
    >
      <Panels frame={frame} commands={commands} />
    </div>
  );
}

function Panels({ frame, commands }: Props) {
  const { panels, step, trail, view, open } = frame;
  const whole = FINDER_PANELS.find(({ name }) => name === panels.finder);
  if (whole) {
    return (
      <section className={classes.side} aria-label={whole.label}>
        <div className={classes.sideHead} data-alone>
          <Title order={2} fz="md" tabIndex={-1}>
            {whole.label}
          </Title>
          <CloseButton
            aria-label={`Close ${whole.label}`}
            onClick={() => {
              open(panels.step);
              focusStep();
            }}
          />
        </div>
        <div key={whole.name} className={classes.panel}>
          <Contained what="This panel" retryOn={view}>
            <whole.Body studio={frame} />
          </Contained>
        </div>
      </section>
    );
  }
  return (
    <section className={classes.side} aria-label="Selected step">
      <div className={classes.sideHead}>
        <div>
          <Text size="xs" c="dimmed" truncate>
            {trail
              .slice(0, -1)
              .filter(({ via }) => via.length > 0)
              .map(viaText)
              .join(" › ") || "Selected step"}
          </Text>
          <Title order={2} fz="md">
            {step.via.length > 0 ? viaText(step) : (step.question?.text ?? "The results")}
          </Title>
        </div>
        <StepMenu actions={commands.edits}>
          <Button
            variant="default"
            size="compact-sm"
            fz="xs"
            aria-label="Change this step"
            rightSection={<IconChevronDown size={14} />}
          >
            Change
          </Button>
        </StepMenu>
      </div>
      <Tabs
        className={classes.tabs}
        value={panels.step}
        keepMounted={false}
        onChange={(name) => isStepPanel(name) && open(name)}
      >
        <Tabs.List grow aria-label="About this step">
          {STEP_PANELS.map(({ name, label }) => (
            <Tabs.Tab key={name} value={name}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {STEP_PANELS.map(({ name, Body, edits }) => (
          <Tabs.Panel key={name} value={name} className={classes.panel} tabIndex={0}>
            <Contained key={edits ? step.id : name} what="This panel" retryOn={view}>
              <Body studio={frame} />
            </Contained>
          </Tabs.Panel>
        ))}
      </Tabs>
    </section>
  );
}
