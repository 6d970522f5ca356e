import { Alert, Container, Stack } from "@mantine/core";
import { useMemo, useState } from "react";
import { type Reply, walk } from "../../walk/walk.ts";
import { type FinderView, type OpenProject, useFinder } from "../project/openProject.ts";
import { StaleNotice } from "../project/StaleNotice.tsx";
import { Problem } from "../shell/Problem.tsx";
import { Flowchart } from "./Flowchart.tsx";
import classes from "./flowchart.module.css";
import { firstUnfolded, allSteps } from "./layout.ts";
import { Preview } from "./Preview.tsx";
import { RewordDialog } from "../wording/RewordDialog.tsx";
import { SourceKey } from "./sources.tsx";
import { Toolbar } from "./Toolbar.tsx";

export function FlowchartScreen({ project }: { project: OpenProject }) {
  const { data: view, error } = useFinder(project);
  if (error)
    return (
      <Container py="xl">
        <Problem error={error} />
      </Container>
    );
  // Folds and replies refer to steps by number, so they start afresh when training changes the steps.
  return view && <Studio key={JSON.stringify(view.bundle.steps)} project={project} view={view} />;
}

function Studio({ project, view }: { project: OpenProject; view: FinderView }) {
  const { bundle, outline } = view;
  const [replies, setReplies] = useState<Reply[]>([]);
  const [unfolded, setUnfolded] = useState(() => firstUnfolded(outline));
  const [framing, setFraming] = useState({ count: 0, overview: false });
  const [rewording, setRewording] = useState<number>();
  const position = useMemo(() => walk(bundle, replies), [bundle, replies]);

  const goTo = (next: Reply[]) => {
    setReplies(next);
    setUnfolded((steps) => steps.union(new Set(walk(bundle, next).path.slice(0, -1))));
  };
  const refold = (steps: Set<number>, overview: boolean) => {
    setUnfolded(steps);
    setFraming({ count: framing.count + 1, overview });
  };

  return (
    <div className={classes.studio}>
      <section className={classes.chart} aria-label="Flowchart">
        <Toolbar
          project={project}
          view={view}
          onUnfoldAll={() => refold(new Set(allSteps(outline).map(({ step }) => step)), true)}
          onFoldAll={() => refold(new Set([outline.step]), false)}
        />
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
        <Flowchart
          key={framing.count}
          overview={framing.overview}
          view={view}
          unfolded={unfolded}
          path={position.path}
          onToggle={(step) => setUnfolded((steps) => steps.symmetricDifference(new Set([step])))}
          onTry={(step) => goTo(step.typical)}
          onReword={setRewording}
        />
        <SourceKey outline={outline} />
      </section>
      <Preview bundle={bundle} replies={replies} position={position} onChange={goTo} onReword={setRewording} />
      {rewording !== undefined && (
        <RewordDialog
          project={project}
          question={bundle.questions[rewording]}
          ids={view.ids[rewording]}
          onClose={() => setRewording(undefined)}
        />
      )}
    </div>
  );
}
