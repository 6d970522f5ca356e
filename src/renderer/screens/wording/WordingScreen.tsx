import { Alert, Button, Group, List, SegmentedControl } from "@mantine/core";
import { IconArchive, IconLanguage } from "@tabler/icons-react";
import { useDeferredValue, useState } from "react";
import { counted, keyOf } from "../../../core/lib/text.ts";
import type { DescribedLine } from "../../../core/publish/wording/describe.ts";
import { isOutdated, isUntranslated, repeatedTranslations } from "../../../core/publish/wording/gaps.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { navigate, useRoute } from "../../ui/route.ts";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Note } from "../../ui/text.ts";
import { EditLink } from "./EditLink.tsx";
import { LanguagesDialog } from "./LanguagesDialog.tsx";
import { TranslatorMenu } from "./TranslatorMenu.tsx";
import { useWording, useWordingEdits } from "./useWording.ts";
import classes from "./wording.module.css";
import { WordingTable } from "./WordingTable.tsx";

type View = { value: string; label: string; has: (line: DescribedLine, others: string[]) => boolean };

/** The values match the checklist's kinds of gap, so that its links lead here. */
const VIEWS: View[] = [
  { value: "all", label: "All", has: () => true },
  { value: "unworded", label: "To word", has: ({ unworded }) => unworded },
  {
    value: "untranslated",
    label: "To translate",
    has: (line, others) => others.some((language) => isUntranslated(line, language)),
  },
  {
    value: "outdated",
    label: "Out of date",
    has: (line, others) => others.some((language) => isOutdated(line, language)),
  },
];

export function WordingScreen() {
  const project = useProject();
  const { data, error } = useWording();
  const { accept, translate, forgetUnused } = useWordingEdits();
  const asked = useRoute()[3];
  const [typed, setTyped] = useState("");
  const search = keyOf(useDeferredValue(typed));
  const [choosing, setChoosing] = useState(false);
  if (!data) return <ErrorAlert error={error} />;

  const { lines, languages, unused } = data;
  const others = languages.slice(1);
  const views = others.length > 0 ? VIEWS : VIEWS.slice(0, 2);
  const view = views.find(({ value }) => value === asked) ?? views[0];
  const wanted = (line: DescribedLine) =>
    view.has(line, others) &&
    (!search ||
      [line.text, line.where, ...others.map((language) => line.translations[language]?.text ?? "")].some((text) =>
        keyOf(text).includes(search),
      ));

  const unworded = view.value === "unworded" ? lines.filter(wanted) : [];
  const repeats = repeatedTranslations(lines, others);

  return (
    <div className={classes.screen}>
      <Group gap="xs">
        <SegmentedControl
          aria-label="Which rows to show"
          value={view.value}
          onChange={(value) => navigate("projects", project.id, "wording", value)}
          data={views.map(({ value, label, has }) => ({
            value,
            label: `${label} (${lines.filter((line) => has(line, others)).length})`,
          }))}
        />
        <SearchInput
          aria-label="Search the wording"
          placeholder="Search"
          flex="1 1 100px"
          maw={320}
          value={typed}
          onChange={setTyped}
        />
        <Button ml="auto" variant="default" leftSection={<IconLanguage size={16} />} onClick={() => setChoosing(true)}>
          Languages
        </Button>
        <TranslatorMenu others={others} />
      </Group>
      {unused.length > 0 && (
        <Alert variant="default" icon={<IconArchive />} py={6}>
          <details open={asked === "unused"}>
            <summary>
              No longer in use: {unused.length} of your texts and pictures. They are kept, in case their question,
              answer, step or product comes back.
            </summary>
            <List size="sm" my={4} mah={140} tabIndex={0} style={{ overflow: "auto" }}>
              {unused.map((what, index) => (
                <List.Item key={index}>{what}</List.Item>
              ))}
            </List>
            <EditLink edit={forgetUnused}>Delete them</EditLink>
          </details>
        </Alert>
      )}
      <Note mih={24}>
        Saved as you go. Enter moves down.
        {others.length > 0 && " Where a translation is missing, shoppers read your own words."}{" "}
        {unworded.length > 0 && (
          <EditLink edit={() => accept(unworded.map(({ original }) => original))}>
            Keep all of these as they are
          </EditLink>
        )}{" "}
        {repeats.length > 0 && (
          <EditLink
            edit={() => translate(repeats)}
          >{`Fill ${counted(repeats.length, "gap")} whose words you have translated elsewhere`}</EditLink>
        )}
      </Note>
      <WordingTable key={`${view.value} ${search}`} lines={lines} languages={languages} wanted={wanted} />
      <LanguagesDialog languages={languages} opened={choosing} onClose={() => setChoosing(false)} />
    </div>
  );
}
