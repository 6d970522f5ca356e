import { Button, Container, Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle, useSessionStorage } from "@mantine/hooks";
import {
  IconChartBar,
  IconCoins,
  IconLanguage,
  IconMessageQuestion,
  IconPalette,
  IconSitemap,
  IconTable,
  IconUpload,
  IconUsers,
  type TablerIcon,
} from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { type ComponentType, useEffect } from "react";
import { HistoryButtons } from "../screens/history/HistoryButtons.tsx";
import { fetchJson, projectApi } from "../ui/api.ts";
import { ScreenLink } from "../ui/buttons.tsx";
import { EmptyState } from "../ui/EmptyState.tsx";
import { ErrorAlert } from "../ui/ErrorAlert.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazyComponent } from "../ui/lazyComponent.tsx";
import { LearnButton } from "../ui/LearnButton.tsx";
import { MadeUpBadge } from "../ui/MadeUpBadge.tsx";
import { ProjectContext, useProject } from "../ui/project.ts";
import { routeTo } from "../ui/route.ts";
import { SchemeMenu } from "./colourScheme.tsx";
import { FinderMenu } from "./FinderMenu.tsx";
import classes from "./project.module.css";
import { ProjectWatch } from "./ProjectWatch.tsx";

function screen(label: string, Icon: TablerIcon, load: () => Promise<ComponentType>) {
  return { tab: label.toLowerCase(), label, Icon, Screen: lazyComponent(load) };
}

const TABS = [
  screen("Data", IconTable, async () => (await import("../screens/data/DataScreen.tsx")).DataScreen),
  screen(
    "Questions",
    IconMessageQuestion,
    async () => (await import("../screens/questions/QuestionsScreen.tsx")).QuestionsScreen,
  ),
  screen(
    "Flowchart",
    IconSitemap,
    async () => (await import("../screens/flowchart/FlowchartScreen.tsx")).FlowchartScreen,
  ),
  screen("Wording", IconLanguage, async () => (await import("../screens/wording/WordingScreen.tsx")).WordingScreen),
  screen("Look", IconPalette, async () => (await import("../screens/look/LookScreen.tsx")).LookScreen),
  screen("Cases", IconUsers, async () => (await import("../screens/cases/CasesScreen.tsx")).CasesScreen),
  screen("Quality", IconChartBar, async () => (await import("../screens/quality/QualityScreen.tsx")).QualityScreen),
  screen("Export", IconUpload, async () => (await import("../screens/export/ExportScreen.tsx")).ExportScreen),
  screen("Results", IconCoins, async () => (await import("../screens/results/ResultsScreen.tsx")).ResultsScreen),
];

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
  const current = TABS.find((each) => each.tab === tab);
  const trained = summary && summary.finders.length > 0;
  useDocumentTitle(summary ? `${summary.name} – Asktree` : "Asktree");
  useEffect(() => {
    if (!current && trained !== undefined) location.replace(routeTo("projects", id, trained ? "flowchart" : "data"));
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
  if (!summary || !current) return null;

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
            {TABS.map(({ tab: each, label, Icon }) => (
              <a key={each} href={routeTo("projects", id, each)} aria-current={each === tab ? "page" : undefined}>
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
        <main className={classes.main}>
          {trained || tab === "data" || tab === "questions" || tab === "cases" ? (
            <ErrorBoundary key={tab} what="This screen">
              <current.Screen key={tab === "data" ? tab : project.finder} />
            </ErrorBoundary>
          ) : (
            <NoFinder />
          )}
        </main>
        <ProjectWatch />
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
