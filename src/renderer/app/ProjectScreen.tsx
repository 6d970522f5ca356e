import { Button, Container, Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle, useSessionStorage } from "@mantine/hooks";
import {
  IconChartBar,
  IconCoins,
  IconUsers,
  IconPalette,
  IconLanguage,
  IconMessageQuestion,
  IconSitemap,
  IconTable,
  IconUpload,
} from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { HistoryButtons } from "../screens/history/HistoryButtons.tsx";
import { answer, projectApi } from "../ui/api.ts";
import { SchemeMenu } from "./colourScheme.tsx";
import { Contained } from "../ui/ErrorBoundary.tsx";
import { onDemand } from "../ui/onDemand.tsx";
import { MadeUpBadge } from "../ui/MadeUpBadge.tsx";
import { Problem } from "../ui/ErrorAlert.tsx";
import { routeTo } from "../ui/route.ts";
import { FinderMenu } from "./FinderMenu.tsx";
import classes from "./project.module.css";
import { ProjectWatch } from "./ProjectWatch.tsx";
import { Untrained } from "./Untrained.tsx";

const TABS = [
  {
    tab: "data",
    label: "Data",
    Icon: IconTable,
    Screen: onDemand(async () => (await import("../screens/data/DataScreen.tsx")).DataScreen),
  },
  {
    tab: "questions",
    label: "Questions",
    Icon: IconMessageQuestion,
    Screen: onDemand(async () => (await import("../screens/questions/QuestionsScreen.tsx")).QuestionsScreen),
  },
  {
    tab: "flowchart",
    label: "Flowchart",
    Icon: IconSitemap,
    Screen: onDemand(async () => (await import("../screens/flowchart/FlowchartScreen.tsx")).FlowchartScreen),
  },
  {
    tab: "wording",
    label: "Wording",
    Icon: IconLanguage,
    Screen: onDemand(async () => (await import("../screens/wording/WordingScreen.tsx")).WordingScreen),
  },
  {
    tab: "look",
    label: "Look",
    Icon: IconPalette,
    Screen: onDemand(async () => (await import("../screens/look/LookScreen.tsx")).LookScreen),
  },
  {
    tab: "cases",
    label: "Cases",
    Icon: IconUsers,
    Screen: onDemand(async () => (await import("../screens/cases/CasesScreen.tsx")).CasesScreen),
  },
  {
    tab: "quality",
    label: "Quality",
    Icon: IconChartBar,
    Screen: onDemand(async () => (await import("../screens/quality/QualityScreen.tsx")).QualityScreen),
  },
  {
    tab: "export",
    label: "Export",
    Icon: IconUpload,
    Screen: onDemand(async () => (await import("../screens/export/ExportScreen.tsx")).ExportScreen),
  },
  {
    tab: "results",
    label: "Results",
    Icon: IconCoins,
    Screen: onDemand(async () => (await import("../screens/results/ResultsScreen.tsx")).ResultsScreen),
  },
];

export function ProjectScreen({ id, tab }: { id: string; tab: string | undefined }) {
  const { data: summary, error } = useQuery({
    queryKey: ["project", id],
    queryFn: () => answer(projectApi.$get({ param: { id } })),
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
          <Problem error={error} title="This project cannot be shown" />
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
              <HistoryButtons project={project} />
              <div className={classes.finder}>
                <FinderMenu project={project} />
              </div>
            </>
          )}
          <SchemeMenu />
        </Group>
      </header>
      <main className={classes.main}>
        {trained || tab === "data" || tab === "questions" || tab === "cases" ? (
          <Contained key={tab} what="This screen">
            <current.Screen key={tab === "data" ? tab : project.finder} project={project} />
          </Contained>
        ) : (
          <Untrained project={project} />
        )}
      </main>
      <ProjectWatch id={id} />
    </div>
  );
}
