import { Group, SegmentedControl, Stack, Tabs } from "@mantine/core";
import { useMemo, useState } from "react";
import { languageName } from "../../../core/finder/languages.ts";
import { locationKey } from "../../../core/finder/textLocation.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import type { Look } from "../../../walk/look.ts";
import type { Reply } from "../../../walk/walk.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { LiveFinder, PreviewLanguage } from "../../ui/LiveFinder.tsx";
import { useProject } from "../../ui/project.ts";
import { navigate, useRoute } from "../../ui/route.ts";
import { Note } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import { useCompanions } from "../../ui/useCompanions.ts";
import { useFinder } from "../../ui/useFinder.ts";
import { LineText, TranslationText } from "../wording/LineText.tsx";
import { useWording } from "../wording/useWording.ts";
import classes from "./look.module.css";
import { ResultSettings } from "./ResultSettings.tsx";
import { ShopSettings } from "./ShopSettings.tsx";
import { StyleSettings } from "./StyleSettings.tsx";
import { useLook } from "./useLook.ts";
import { wayToResults } from "./wayToResults.ts";

const TABS = { style: "Style", results: "Results", texts: "Texts", shop: "Shop and extras" };

export function LookScreen() {
  const project = useProject();
  const { data: view, error: finderError } = useFinder();
  const { data, error } = useLook();
  const asked = useRoute()[3];
  const [chosen, setChosen] = useState<string>();
  const [answer, setAnswer] = useState("");
  // A dragged setting shows at once, and is saved on release.
  const [trial, setTrial] = useState<Look>();
  const saving = usePost(projectApi.look, { repeatable: true });
  const bundle = useMemo(() => view && { ...view.bundle, look: { ...view.bundle.look, ...trial } }, [view, trial]);
  if (!bundle || !data) return <ErrorAlert error={finderError ?? error} />;

  const language = bundle.languages?.find((tag) => tag === chosen) ?? bundle.languages?.[0];
  const save = (change: Omit<Look, "texts">) => {
    setTrial(change);
    saving.mutate(
      { look: change },
      { onSettled: () => setTrial((latest) => (latest === change ? undefined : latest)) },
    );
  };

  return (
    <div className={classes.screen}>
      <Tabs
        className={classes.settings}
        keepMounted={false}
        value={Object.keys(TABS).find((tab) => tab === asked) ?? "style"}
        onChange={(tab) => tab && navigate("projects", project.id, "look", tab)}
      >
        <Tabs.List grow aria-label="Settings">
          {Object.entries(TABS).map(([tab, label]) => (
            <Tabs.Tab key={tab} value={tab}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="style">
          <ErrorAlert error={saving.error} />
          <StyleSettings look={{ ...data.look, ...trial }} onTry={setTrial} onSave={save} />
        </Tabs.Panel>
        <Tabs.Panel value="results">
          <ResultSettings view={data} bundle={bundle} onAnswer={setAnswer} />
        </Tabs.Panel>
        <Tabs.Panel value="texts">
          <WidgetTexts language={language} />
        </Tabs.Panel>
        <Tabs.Panel value="shop">
          <ShopSettings view={data} />
        </Tabs.Panel>
      </Tabs>
      <LookPreview
        resultsAfter={asked === "results" ? answer : undefined}
        bundle={bundle}
        language={language}
        onLanguage={setChosen}
      />
    </div>
  );
}

type LookPreviewProps = {
  bundle: Bundle;

  /** With this, it opens at results that follow the answer of this label, if there is one. */
  resultsAfter?: string;
  language?: string;
  onLanguage: (language: string) => void;
};

function LookPreview({ bundle, resultsAfter, language, onLanguage }: LookPreviewProps) {
  const [device, setDevice] = useState("Desktop");
  const [tried, setTried] = useState<{ replies: Reply[]; resultsAfter?: string }>();
  const replies = useMemo(() => {
    if (tried && tried.resultsAfter === resultsAfter) return tried.replies;
    return resultsAfter === undefined ? [] : wayToResults(bundle, resultsAfter);
  }, [tried, resultsAfter, bundle]);
  const whole = useCompanions(bundle);

  return (
    <section className={classes.preview} aria-label="Preview">
      <Group gap="xs">
        <Note mr="auto">This is the finder that your shoppers get. Try it.</Note>
        <PreviewLanguage bundle={bundle} value={language} onPick={onLanguage} />
        <SegmentedControl aria-label="Device" data={["Desktop", "Phone"]} value={device} onChange={setDevice} />
      </Group>
      <div className={classes.device} data-device={device}>
        <LiveFinder
          bundle={whole}
          replies={replies}
          language={language}
          onChange={(given) => setTried({ replies: given, resultsAfter })}
        />
      </div>
    </section>
  );
}

/** The widget's buttons and headings, in the language of the preview. */
function WidgetTexts({ language }: { language?: string }) {
  const { data, error } = useWording();
  if (!data) return <ErrorAlert error={error} />;
  const [first] = data.languages;
  const lang = language ?? first;
  return (
    <Stack key={lang} gap="xs">
      <Note>
        The buttons and headings, in {languageName(lang)}. The widget fills in what is in {"{braces}"}.
      </Note>
      {data.lines
        .filter(({ spot }) => spot.part === "widget")
        // Words of the merchandiser's own are written under Results.
        .filter(({ original, text }) => (lang === first ? original : text))
        .map((line) =>
          lang === first ? (
            <LineText key={locationKey(line.spot)} aria-label={`Text: ${line.original}`} line={line} lang={lang} />
          ) : (
            <TranslationText key={locationKey(line.spot)} label={line.text} line={line} lang={lang} />
          ),
        )}
    </Stack>
  );
}
