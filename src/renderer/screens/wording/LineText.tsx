import type { Line } from "../../../core/publish/wording/finderTexts.ts";
import { isOutdated, isUntranslated } from "../../../core/publish/wording/gaps.ts";
import { AutosaveText, type AutosaveTextProps } from "./AutosaveText.tsx";
import { EditLink } from "./EditLink.tsx";
import { useWordingEdits } from "./useWording.ts";

type Props = Omit<AutosaveTextProps, "value" | "save"> & { line: Line; lang: string };

/** A line in the first language. */
export function LineText({ line: { spot, text, own, original, unworded }, ...field }: Props) {
  const { reword, accept } = useWordingEdits();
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
    <AutosaveText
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
export function TranslationText({ line, ...field }: Props) {
  const { spot, text: source, translations } = line;
  const language = field.lang;
  const { text = "", was } = translations[language] ?? {};
  const { translate } = useWordingEdits();
  const save = (typed: string, shown: string) => translate([{ spot, language, source, text: typed }], shown);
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
    <AutosaveText
      {...field}
      placeholder={missing ? "Not translated" : source}
      value={text}
      save={save}
      gap={missing || Boolean(outdated)}
      note={outdated || undefined}
    />
  );
}
