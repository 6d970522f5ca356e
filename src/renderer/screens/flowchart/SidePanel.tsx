import { Button, CloseButton, Tabs, Title } from "@mantine/core";
import { IconChevronDown } from "@tabler/icons-react";
import { viaText } from "../../../core/publish/outline.ts";
import { ErrorBoundary } from "../../ui/ErrorBoundary.tsx";
import { runKey } from "../../ui/keys.ts";
import { Hint } from "../../ui/text.ts";
import classes from "./flowchart.module.css";
import { focusStep, PANEL_ID } from "./focus.ts";
import { EDITING_PANELS, FINDER_PANELS, isStepPanel, STEP_PANELS } from "./panels.ts";
import { StepMenu } from "./StepMenu.tsx";
import type { Commands } from "./useCommands.ts";
import type { EditorState } from "./useEditorState.ts";

type Props = { editor: EditorState; commands: Commands };

export function SidePanel({ editor, commands }: Props) {
  return (
    <div
      id={PANEL_ID}
      role="presentation"
      className={classes.sideWrapper}
      onKeyDown={({ nativeEvent }) => runKey([commands.leavePanel], nativeEvent)}
    >
      <Panels editor={editor} commands={commands} />
    </div>
  );
}

function Panels({ editor, commands }: Props) {
  const { panels, step, trail, view, open } = editor;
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
          <ErrorBoundary what="This panel" retryOn={view}>
            <whole.Body editor={editor} />
          </ErrorBoundary>
        </div>
      </section>
    );
  }
  return (
    <section className={classes.side} aria-label="Selected step">
      <div className={classes.sideHead}>
        <div>
          <Hint truncate>
            {trail
              .slice(0, -1)
              .filter(({ via }) => via.length > 0)
              .map(viaText)
              .join(" › ") || "Selected step"}
          </Hint>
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
        {STEP_PANELS.map(({ name, Body }) => (
          <Tabs.Panel key={name} value={name} className={classes.panel} tabIndex={0}>
            <ErrorBoundary key={EDITING_PANELS.includes(name) ? step.id : name} what="This panel" retryOn={view}>
              <Body editor={editor} />
            </ErrorBoundary>
          </Tabs.Panel>
        ))}
      </Tabs>
    </section>
  );
}
