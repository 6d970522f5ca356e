import { Alert, Container, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { ReactFlowProvider } from "@xyflow/react";
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo } from "react";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { runKey, useKeys } from "../../ui/keys.ts";
import { useProject } from "../../ui/project.ts";
import { routeTo, useRoute } from "../../ui/route.ts";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { type FinderView, useFinder } from "../../ui/useFinder.ts";
import classes from "./flowchart.module.css";
import { Flowchart } from "./Flowchart.tsx";
import { KeySheet } from "./KeySheet.tsx";
import { useMarks } from "./marks.ts";
import { Outline } from "./Outline.tsx";
import { PANELS } from "./panels.ts";
import { SidePanel } from "./SidePanel.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { type Commands, useCommands } from "./useCommands.ts";
import { type EditorState, useEditorState } from "./useEditorState.ts";

export function FlowchartScreen() {
  const { data: view, error, isFetching } = useFinder();
  if (error)
    return (
      <Container py="xl">
        <ErrorAlert error={error} />
      </Container>
    );
  return (
    view && (
      <ReactFlowProvider>
        <FlowchartEditor view={view} fresh={!isFetching} />
      </ReactFlowProvider>
    )
  );
}

function FlowchartEditor({ view, fresh }: { view: FinderView; fresh: boolean }) {
  const editor = useEditorState(view);
  const [sheet, { open: openSheet, close: closeSheet }] = useDisclosure();
  const commands = useCommands(editor, openSheet);
  useKeys([...Object.values(commands.view), ...commands.panels]);

  const { missed, dismiss } = useDeepLink(editor, fresh);

  return (
    <div className={classes.editor}>
      <Toolbar editor={editor} commands={commands} />
      <section className={classes.chart} aria-label="Flowchart">
        {(view.stale || view.notice || missed) && (
          <Stack gap="xs" p="sm">
            {view.stale && <StaleNotice />}
            {missed && (
              <Alert color="yellow" py={6} withCloseButton closeButtonLabel="Close" onClose={dismiss}>
                That step is no longer in the flowchart.
              </Alert>
            )}
            {view.notice && (
              <Alert color="gray" py={6}>
                {view.notice}
              </Alert>
            )}
          </Stack>
        )}
        <Steps editor={editor} commands={commands} />
        <StatusBar editor={editor} commands={commands} />
      </section>
      <SidePanel editor={editor} commands={commands} />
      <KeySheet commands={commands} opened={sheet} onClose={closeSheet} />
    </div>
  );
}

/** The chart or the outline, and the keys that act on the selected step, which work only while the focus is here. */
function Steps({ editor, commands: { moves, edits } }: { editor: EditorState; commands: Commands }) {
  const marks = useMarks(editor);
  const { products } = editor.view.bundle;
  const pictures = useMemo(() => new Map(products.map(({ id, image }) => [id, image])), [products]);

  const onKeyDown = ({ nativeEvent, target, key, repeat }: KeyboardEvent) => {
    const pressesButton =
      target instanceof HTMLButtonElement && !("handle" in target.dataset) && [" ", "Enter"].includes(key);
    // A key held down moves on and on, but edits once.
    if (!pressesButton) runKey(repeat ? moves : [...moves, ...edits], nativeEvent);
  };

  return (
    <div role="presentation" className={classes.steps} tabIndex={-1} data-steps onKeyDown={onKeyDown}>
      {editor.layout.outline ? (
        <Outline editor={editor} marks={marks} />
      ) : (
        <Flowchart cards={{ editor, marks, edits, pictures }} />
      )}
    </div>
  );
}

/**
 * Follows `#/projects/ID/flowchart/STEP/PANEL`, once the finder is `fresh`, and then takes both parts off the address.
 * A step that is gone stays in the address, as `missed`, until its notice is dismissed.
 */
function useDeepLink(editor: EditorState, fresh: boolean) {
  const { id } = useProject();
  const [step, panel] = useRoute().slice(3);
  const missed = Boolean(step && !editor.tree.steps.has(step));
  const dismiss = () => location.replace(routeTo("projects", id, "flowchart"));
  const jump = useEffectEvent(() => {
    const named = PANELS.find(({ name }) => name === panel);
    if (step) editor.select(step);
    if (named) editor.open(named.name);
    dismiss();
  });
  useEffect(() => {
    if (fresh && !missed && (step || panel)) jump();
  }, [fresh, missed, step, panel]);
  return { missed, dismiss };
}
