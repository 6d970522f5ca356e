import { isOutdated, isUntranslated } from "../../../core/publish/wording/gaps.ts";
import type { Line } from "../../../core/publish/wording/finderTexts.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { EditLink } from "./EditLink.tsx";
import { SavedText, type SavedTextProps } from "./AutosaveText.tsx";
import { wordingEdits } from "./useWording.ts";

type Props = Omit<SavedTextProps, "value" | "save"> & { project: OpenProject; line: Line; lang: string };

/** A line in the first language. */
export function LineText({ project, line: { spot, text, own, original, unworded }, ...field }: Props) {
  const { reword, accept } = wordingEdits(project);
  const guess = unworded && (
    <>
      Worded by Asktree.{" "}
      <EditLink aria-label={`Keep it: ${text}`} edit={() => accept([original])}>
        Keep it
      </EditLink>
    </>
  );
  const earlier = own && original && own !== original && (
    <>
      {spot.part !== "widget" && spot.step ? "Elsewhere" : "Was"} “<bdi>{original}</bdi>”.{" "}
      <EditLink aria-label={`Go back to ${original}`} edit={() => reword(spot, "", text)}>
        Go back to it
      </EditLink>
    </>
  );
  return (
    <SavedText
      placeholder={original || "Optional"}
      {...field}
      value={text}
      save={(typed, was) => reword(spot, typed, was)}
      gap={unworded}
      note={field.note || guess || earlier || undefined}
    />
  );
}

/** A line in the language `lang`. */
export function TranslationText({ project, line, ...field }: Props) {
  const { spot, text: source, translations } = line;
  const language = field.lang;
  const { text = "", was } = translations[language] ?? {};
  const save = (typed: string, shown: string) =>
    wordingEdits(project).translate([{ spot, language, source, text: typed }], shown);
  const outdated = isOutdated(line, language) && (
    <>
      Out of date: it translates “<bdi>{was}</bdi>”.{" "}
      <EditLink aria-label={`Still right: ${text}`} edit={() => save(text, text)}>
        Still right
      </EditLink>
    </>
  );
  const missing = isUntranslated(line, language);
  return (
    <SavedText
      {...field}
      placeholder={missing ? "Not translated" : source}
      value={text}
      save={save}
      gap={missing || Boolean(outdated)}
      note={outdated || undefined}
    />
  );
}
