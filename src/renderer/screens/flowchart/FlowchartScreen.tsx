import { Alert, Container, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { ReactFlowProvider } from "@xyflow/react";
import { type FinderView, type OpenProject, useFinder } from "../../ui/openProject.ts";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import classes from "./flowchart.module.css";
import { KeySheet } from "./KeySheet.tsx";
import { SidePanel } from "./SidePanel.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { Steps } from "./Steps.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useCommands } from "./useCommands.ts";
import { useJump } from "./useJump.ts";
import { useStudio } from "./useEditorState.ts";

export function FlowchartScreen({ project }: { project: OpenProject }) {
  const { data: view, error, isFetching } = useFinder(project);
  if (error)
    return (
      <Container py="xl">
        <Problem error={error} />
      </Container>
    );
  return (
    view && (
      <ReactFlowProvider>
        <Studio project={project} view={view} fresh={!isFetching} />
      </ReactFlowProvider>
    )
  );
}

function Studio({ project, view, fresh }: { project: OpenProject; view: FinderView; fresh: boolean }) {
  const frame = useStudio(project, view);
  const [sheet, { open: openSheet, close: closeSheet }] = useDisclosure();
  const commands = useCommands(frame, openSheet);
  useKeys([...Object.values(commands.view), ...commands.panels]);

  const { missed, dismiss } = useJump(frame, fresh);

  return (
    <div className={classes.studio}>
      <Toolbar frame={frame} commands={commands} />
      <section className={classes.chart} aria-label="Flowchart">
        {(view.stale || view.notice || missed) && (
          <Stack gap="xs" p="sm">
            {view.stale && <StaleNotice project={project} />}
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
        <Steps frame={frame} commands={commands} />
        <StatusBar frame={frame} commands={commands} />
      </section>
      <SidePanel frame={frame} commands={commands} />
      <KeySheet commands={commands} opened={sheet} onClose={closeSheet} />
    </div>
  );
}
