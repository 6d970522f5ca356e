import { Stack, Text } from "@mantine/core";
import { languageName } from "../../../core/finder/languages.ts";
import { locationKey } from "../../../core/finder/textLocation.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { LineText, TranslationText } from "../wording/LineText.tsx";
import { useWording } from "../wording/useWording.ts";

/** The widget's buttons and headings, in the language of the preview. */
export function WidgetTexts({ project, language }: { project: OpenProject; language?: string }) {
  const { data, error } = useWording(project);
  if (!data) return <Problem error={error} />;
  const [first] = data.languages;
  const lang = language ?? first;
  return (
    <Stack key={lang} gap="xs">
      <Text size="sm" c="dimmed">
        The buttons and headings, in {languageName(lang)}. The widget fills in what is in {"{braces}"}.
      </Text>
      {data.lines
        .filter(({ spot }) => spot.part === "widget")
        .map((line) =>
          lang === first ? (
            <LineText
              key={locationKey(line.spot)}
              aria-label={`Text: ${line.original}`}
              project={project}
              line={line}
              lang={lang}
            />
          ) : (
            <TranslationText key={locationKey(line.spot)} label={line.text} project={project} line={line} lang={lang} />
          ),
        )}
    </Stack>
  );
}
