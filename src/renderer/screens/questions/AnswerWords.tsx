import { Stack, TagsInput } from "@mantine/core";
import type { ListedAnswer } from "../../../core/publish/questionList.ts";
import { MAX_PHRASE_LENGTH, MAX_PHRASES } from "../../../core/questions/question.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import classes from "./questions.module.css";
import { type WordSuggestions, SuggestedWords } from "./SuggestedWords.tsx";

type Words = NonNullable<ListedAnswer["words"]>;

/** The words in a product's text that speak for an answer, and against it. */
export function AnswerWords({ answer, found }: { answer: ListedAnswer; found?: WordSuggestions }) {
  const edit = useFlowchartEdit();
  // A second word may be typed before the first is saved.
  const words = edit.isPending && edit.variables.kind === "phrases" ? edit.variables.phrases : answer.words;
  if (!words) return null;
  const { phrases, against } = words;
  const save = (change: Partial<Words>) => {
    const next = { ...words, ...change };
    const suggested = next.suggested.filter((word) => !next.phrases.includes(word) && !next.against.includes(word));
    edit.mutate({ kind: "phrases", step: answer.step, answer: answer.id, phrases: { ...next, suggested } });
  };
  const field = {
    size: "xs",
    maxTags: MAX_PHRASES,
    maxLength: MAX_PHRASE_LENGTH,
    placeholder: "Type one, and press Enter",
  };
  const offered = [...new Set(found?.suggested)].filter((word) => !phrases.includes(word) && !against.includes(word));
  return (
    <Stack gap={6}>
      <details className={classes.words}>
        <summary>
          Words: {phrases.length} for it, {against.length} against it
        </summary>
        <Stack gap={6} mt={6}>
          <TagsInput {...field} label="Words for it" value={phrases} onChange={(next) => save({ phrases: next })} />
          <TagsInput {...field} label="Words against it" value={against} onChange={(next) => save({ against: next })} />
        </Stack>
      </details>
      <SuggestedWords
        found={found && { ...found, suggested: offered }}
        onAccept={(word) => save({ phrases: [...phrases, word] })}
      />
      <ErrorAlert error={edit.error} />
    </Stack>
  );
}
