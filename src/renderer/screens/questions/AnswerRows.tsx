import { Button, Group, Stack, Switch, Text, TextInput } from "@mantine/core";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import { counted } from "../../../core/lib/text.ts";
import { countOf, suits } from "../../../core/publish/matchCodes.ts";
import type { ListedAnswer, ListedQuestion, QuestionList } from "../../../core/publish/questionList.ts";
import { answerIdOf } from "../../../core/questions/question.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import { InPlaceText } from "./InPlaceText.tsx";
import { DeleteButton } from "./QuestionCard.tsx";
import classes from "./questions.module.css";
import { useReorder } from "./useReorder.tsx";

/** An answer that is being typed, and the suggested words that were accepted for it. */
export type Typing = { label: string; words: string[] };

type Props = {
  list: QuestionList;
  question: ListedQuestion;
  answers: ListedAnswer[];
  selected: string | undefined;
  language: string;
  typing: Typing | undefined;
  onType: (typing: Typing) => void;
  onSelect: (answer: string) => void;
};

export function AnswerRows({ list, question, answers, selected, language, typing, onType, onSelect }: Props) {
  const edit = useFlowchartEdit();
  const { id, fixed, offAnswers } = question;
  const reorder = useReorder(answers.length, (from, to) => {
    const ids = answers.map((answer) => answer.id);
    edit.mutate({ kind: "orderAnswers", question: id, answers: ids.toSpliced(from, 1).toSpliced(to, 0, ids[from]) });
  });
  const controls = (answer: string, label: string, isOn: boolean) => (
    <>
      <Switch
        size="xs"
        aria-label={`Offer: ${label}`}
        checked={isOn}
        onChange={() => edit.mutate({ kind: isOn ? "answerOff" : "answerOn", question: id, answer })}
      />
      <DeleteButton what={label} onClick={() => edit.mutate({ kind: "deleteAnswer", question: id, answer })} />
    </>
  );
  const { label: typed = "", words = [] } = typing ?? {};
  const add = () =>
    typed.trim() &&
    edit.mutate(
      { kind: "addAnswer", question: id, label: typed, words },
      { onSuccess: (done) => done && onSelect(answerIdOf(typed)) },
    );

  return (
    <Stack gap={6}>
      <ul className={classes.answers} aria-label="Answers">
        {answers.map(({ id: answer, line, matches }, place) => {
          const count = matches && countOf(matches, suits);
          return (
            <li key={answer} {...reorder.row(place)} aria-current={(matches && answer === selected) || undefined}>
              {!fixed && reorder.grip(place, line.text)}
              <div className={classes.quiet} onFocus={() => matches && onSelect(answer)}>
                <InPlaceText
                  line={line}
                  lang={language}
                  first={list.languages[0]}
                  aria-label={`Answer: ${line.text}`}
                />
              </div>
              {typeof count === "number" && (
                <RowButton
                  flex="none"
                  color={count === 0 ? "orange" : undefined}
                  aria-label={`${counted(count, "product")} for ${line.text}`}
                  onClick={() => onSelect(answer)}
                >
                  {counted(count, "product")}
                </RowButton>
              )}
              {!fixed && controls(answer, line.text, true)}
            </li>
          );
        })}
        {offAnswers.map((off) => (
          <li key={off.id}>
            <Text size="sm" c="dimmed" flex={1} pl={37} py={4}>
              {off.label}
            </Text>
            {controls(off.id, off.label, false)}
          </li>
        ))}
      </ul>
      {question.must !== undefined && (
        <Form onSubmit={add}>
          <Group gap={6} wrap="nowrap">
            <TextInput
              size="xs"
              flex={1}
              aria-label="Another answer"
              placeholder="Type another answer to see its products"
              maxLength={MAX_WORDING}
              value={typed}
              onChange={({ target }) => onType({ label: target.value, words: target.value ? words : [] })}
            />
            <Button type="submit" size="xs" variant="default" disabled={!typed.trim()}>
              Add
            </Button>
          </Group>
        </Form>
      )}
      <ErrorAlert error={edit.error} />
    </Stack>
  );
}
