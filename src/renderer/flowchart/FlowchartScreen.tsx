import { Alert, Container, Stack } from "@mantine/core";
import { useEffect, useEffectEvent } from "react";
import { type FinderView, type OpenProject, useFinder } from "../project/openProject.ts";
import { StaleNotice } from "../project/StaleNotice.tsx";
import { EditEffect } from "../shape/EditEffect.tsx";
import { Contained } from "../shell/Contained.tsx";
import { Problem } from "../shell/Problem.tsx";
import { routeTo, useRoute } from "../shell/route.ts";
import { Flowchart } from "./Flowchart.tsx";
import classes from "./flowchart.module.css";
import { PANELS } from "./panels.ts";
import { SidePanel } from "./SidePanel.tsx";
import { SourceKey } from "./sources.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useStudio } from "./useStudio.ts";

export function FlowchartScreen({ project }: { project: OpenProject }) {
  const { data: view, error, isFetching } = useFinder(project);
  if (error)
    return (
      <Container py="xl">
        <Problem error={error} />
      </Container>
    );
  return view && <Studio project={project} view={view} fresh={!isFetching} />;
}

function Studio({ project, view, fresh }: { project: OpenProject; view: FinderView; fresh: boolean }) {
  const frame = useStudio(project, view);
  const [step, panel] = useRoute().slice(3);
  const jump = useEffectEvent(() => {
    const named = PANELS.find(({ name }) => name === panel);
    if (step) frame.select(step);
    if (named) frame.open(named.name);
    location.replace(routeTo("projects", project.id, "flowchart"));
  });
  useEffect(() => {
    if (fresh && (step || panel)) jump();
  }, [fresh, step, panel]);

  return (
    <div className={classes.studio}>
      <Toolbar frame={frame} />
      <section className={classes.chart} aria-label="Flowchart">
        {(view.stale || view.notice) && (
          <Stack gap="xs" p="sm">
            {view.stale && <StaleNotice project={project} />}
            {view.notice && (
              <Alert color="gray" py={6}>
                {view.notice}
              </Alert>
            )}
          </Stack>
        )}
        <Flowchart frame={frame} />
        <div className={classes.effect}>
          <Contained what="The effect of your edit" retryOn={view}>
            <EditEffect studio={frame} />
          </Contained>
        </div>
        <SourceKey tree={frame.tree} />
      </section>
      <SidePanel frame={frame} />
    </div>
  );
}
