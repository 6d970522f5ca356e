import { Button, Container, Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle, useSessionStorage } from "@mantine/hooks";
import { IconSitemap } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { HistoryButtons } from "../screens/history/HistoryButtons.tsx";
import { fetchJson, projectApi } from "../ui/api.ts";
import { ScreenLink } from "../ui/buttons.tsx";
import { ConfirmDialog } from "../ui/confirm.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { ErrorAlert } from "../ui/ErrorAlert.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { LearnButton } from "../ui/LearnButton.tsx";
import { MadeUpBadge } from "../ui/MadeUpBadge.tsx";
import { ProjectContext, useProject } from "../ui/project.ts";
import { routeTo } from "../ui/route.ts";
import { SchemeMenu } from "./colourScheme.tsx";
import { FinderMenu } from "./FinderMenu.tsx";
import { Preparation } from "./Preparation.tsx";
import classes from "./project.module.css";
import { ProjectWatch } from "./ProjectWatch.tsx";
import { TABS } from "./screens.ts";

export function ProjectScreen({ id, tab }: { id: string; tab: string | undefined }) {
  const { data: summary, error } = useQuery({
    queryKey: ["project", id],
    queryFn: () => fetchJson(projectApi.$get({ param: { id } })),
  });
  const [chosen, setChosen] = useSessionStorage({
    key: `finder of ${id}`,
    defaultValue: "",
    getInitialValueInEffect: false,
  });
  const open = TABS.find(({ screens }) => screens.some(({ name }) => name === tab));
  const current = open?.screens.find(({ name }) => name === tab);
  const trained = summary && summary.finders.length > 0;
  useDocumentTitle(summary ? `${summary.name} – Asktree` : "Asktree");
  useEffect(() => {
    if (!current && trained !== undefined) location.replace(routeTo("projects", id, trained ? "questions" : "data"));
  }, [current, trained, id]);

  if (error) {
    return (
      <Container component="main" size="sm" py="xl">
        <Stack align="flex-start">
          <ErrorAlert error={error} title="This project cannot be shown" />
          <Button component="a" href={routeTo()} variant="default">
            Back to the welcome screen
          </Button>
        </Stack>
      </Container>
    );
  }
  if (!summary || !open || !current) return null;

  const project = {
    id,
    summary,
    finder: summary.finders.find((name) => name === chosen) ?? summary.finders.at(0),
    showFinder: setChosen,
  };
  return (
    <ProjectContext value={project}>
      <div className={classes.screen}>
        <header className={classes.header}>
          <Group gap="sm" wrap="nowrap" miw={0}>
            <a href={routeTo()} className={classes.home} title="Welcome screen">
              <img src="/icon.svg" alt="Asktree welcome screen" width={28} height={28} />
            </a>
            <div className={classes.project}>
              <Title className={classes.name} title={summary.path}>
                {summary.name}
              </Title>
              {summary.madeUp && <MadeUpBadge />}
            </div>
          </Group>
          <nav className={classes.tabs} aria-label="Project">
            {TABS.map(({ label, Icon, screens }) => (
              <a
                key={label}
                href={routeTo("projects", id, screens[0].name)}
                aria-current={label === open.label ? "page" : undefined}
              >
                <Icon size={17} aria-hidden />
                {label}
              </a>
            ))}
          </nav>
          <Group justify="flex-end" gap={6} wrap="nowrap">
            {trained && (
              <>
                <HistoryButtons />
                <div className={classes.finder}>
                  <FinderMenu />
                </div>
              </>
            )}
            <SchemeMenu />
          </Group>
        </header>
        {open.screens.length > 1 && (
          <nav className={classes.sections} aria-label={open.label}>
            {open.screens.map(({ name, label }) => (
              <a key={name} href={routeTo("projects", id, name)} aria-current={name === tab ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
        )}
        <main className={classes.main}>
          {trained || current.ofShop ? (
            <ErrorBoundary key={tab} what="This screen">
              <current.Screen key={current.ofShop ? tab : project.finder} />
            </ErrorBoundary>
          ) : (
            <NoFinder />
          )}
        </main>
        <ProjectWatch />
        <Preparation />
        <ConfirmDialog />
      </div>
    </ProjectContext>
  );
}

function NoFinder() {
  const project = useProject();
  const ready = project.summary.counts.products > 0;
  return (
    <EmptyState
      Icon={IconSitemap}
      title="There is no finder yet"
      text={
        ready
          ? "Your data is in, so Asktree can learn one."
          : "Asktree learns one from your catalog, and from your orders and reviews."
      }
    >
      {ready ? <LearnButton /> : <ScreenLink to={["data"]}>Add your files</ScreenLink>}
    </EmptyState>
  );
}
