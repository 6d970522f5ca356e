import { Stack, Title } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { counted } from "../../../core/lib/text.ts";
import { MATCH } from "../../../core/publish/matchCodes.ts";
import type { ListedQuestion, QuestionList } from "../../../core/publish/questionList.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { BusyNote } from "../../ui/Pending.tsx";
import { Hint, Note, Strong } from "../../ui/text.ts";
import { BACKGROUND, KEEP_PREVIOUS, useLookup } from "../../ui/useApi.ts";
import type { Typing } from "./AnswerRows.tsx";
import { ProductRow } from "./ProductRow.tsx";
import classes from "./questions.module.css";
import { SuggestedWords } from "./SuggestedWords.tsx";

type Props = { list: QuestionList; question: ListedQuestion; typing: Typing; onChange: (typing: Typing) => void };

const PAUSE_MS = 200;
const RANKED = 500;
const SHOWN = 30;
/** The strength of a match that is only likely. Any above it is a yes. */
const LIKELY = 1;

/** The products that an answer would have, while it is being typed. */
export function TypedAnswerPanel({ list, question, typing, onChange }: Props) {
  const { words } = typing;
  const [label] = useDebouncedValue(typing.label.trim(), PAUSE_MS);
  const options = { ...BACKGROUND, ...KEEP_PREVIOUS };
  const plain = useLookup(projectApi.match, { label, top: RANKED }, options);
  const phrases = [...(plain.data?.phrases ?? []), ...words];
  const enabled = words.length > 0 && plain.data !== undefined;
  const widened = useLookup(projectApi.match, { label, phrases, top: RANKED }, { ...options, enabled });
  const found = (enabled && widened.data) || plain.data;

  const asked = new Set(
    list.products.flatMap(({ id }, place) =>
      question.answers.some(({ matches }) => matches?.[place] !== MATCH.unasked) ? id : [],
    ),
  );
  const products = found?.products.filter(({ id, strength }) => asked.has(id) && strength >= LIKELY) ?? [];
  const group = (title: string, code: string, rows: typeof products) =>
    rows.length > 0 && (
      <>
        <Strong>
          {title}: {counted(rows.length, "product")}
        </Strong>
        <ul className={classes.products} aria-label={title}>
          {rows.slice(0, SHOWN).map((product) => (
            <ProductRow key={product.id} product={product} code={code} proof={product.proof} />
          ))}
        </ul>
      </>
    );
  const toggle = (word: string) =>
    onChange({ ...typing, words: words.includes(word) ? words.filter((other) => other !== word) : [...words, word] });

  return (
    <Stack gap="sm" aria-busy={plain.isFetching}>
      <div>
        <Title order={2} fz="lg">
          {typing.label}
        </Title>
        <Hint>Add this answer, and then confirm or reject its products.</Hint>
      </div>
      <ErrorAlert error={plain.error ?? widened.error} />
      {!found && !plain.error && <BusyNote>Reading your catalog</BusyNote>}
      <SuggestedWords found={found} accepted={words} onAccept={toggle} />
      {group(
        "Suit it",
        MATCH.yes,
        products.filter(({ strength }) => strength > LIKELY),
      )}
      {group(
        "Likely",
        MATCH.likely,
        products.filter(({ strength }) => strength === LIKELY),
      )}
      {found && products.length === 0 && (
        <Note>Your catalog says nothing of this. You can still add it, and choose its products yourself.</Note>
      )}
    </Stack>
  );
}
