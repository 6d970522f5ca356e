import { Button, Group, NativeSelect, Stack, Title } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { useMemo, useState } from "react";
import { stepsBelow } from "../../../core/publish/outline.ts";
import type { QuestionList } from "../../../core/publish/questionList.ts";
import type { Reply } from "../../../walk/walk.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { ErrorBoundary } from "../../ui/ErrorBoundary.tsx";
import { LiveFinder, PreviewLanguage } from "../../ui/LiveFinder.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { routeTo, useRoute } from "../../ui/route.ts";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { type FinderView, useFinder } from "../../ui/useFinder.ts";
import { useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import { AddQuestion } from "./AddQuestion.tsx";
import { AnswerProducts } from "./AnswerProducts.tsx";
import type { Typing } from "./AnswerRows.tsx";
import { QuestionCard, SwitchedOffCard } from "./QuestionCard.tsx";
import { QuestionEditor } from "./QuestionEditor.tsx";
import classes from "./questions.module.css";
import { TypedAnswerPanel } from "./TypedAnswerPanel.tsx";
import { UnmatchedQuestion } from "./UnmatchedQuestion.tsx";
import { useQuestionList } from "./useQuestions.ts";
import { useReorder } from "./useReorder.tsx";

export function QuestionsScreen() {
  const list = useQuestionList();
  const view = useFinder();
  if (!list.data || !view.data)
    return <Pending screen doing="Loading the questions" error={list.error ?? view.error} />;
  return <Questions list={list.data} view={view.data} />;
}

/** The address holds the open question and answer: `#/projects/ID/questions/QUESTION/ANSWER`. */
function Questions({ list, view }: { list: QuestionList; view: FinderView }) {
  const project = useProject();
  const [questionId, answerId] = useRoute().slice(3);
  const [wantedType, setType] = useState("");
  const [wantedLanguage, setLanguage] = useState("");
  const [adding, setAdding] = useState(false);
  const [typing, setTyping] = useState<Typing>();
  const edit = useFlowchartEdit();

  const type = list.types.find(({ key }) => key === wantedType)?.key;
  const language = list.languages.find((tag) => tag === wantedLanguage) ?? list.languages[0];
  const shown = list.questions.filter(({ types }) => !type || types.includes(type));
  const question =
    shown.find(({ id }) => id === questionId) ?? shown.find(({ must }) => must !== undefined) ?? shown.at(0);
  const use = question?.uses.find(({ types }) => type && types.includes(type)) ?? question?.uses[0];
  // A filter has other answers for each type, and one list of them all would be no screen that a shopper sees.
  const answers = (type || question?.role ? use?.answers : question?.answers.map(({ id }) => id))?.flatMap(
    (id) => question?.answers.find((each) => each.id === id) ?? [],
  );
  const answer = answers?.find(({ id }) => id === answerId) ?? answers?.at(0);
  const select = (...ids: string[]) => {
    setAdding(false);
    if (ids[0] !== question?.id || ids.length > 1) setTyping(undefined);
    location.replace(routeTo("projects", project.id, "questions", ...ids));
  };
  const reorder = useReorder(shown.length, (from, to) => {
    if (question) select(question.id);
    edit.mutate({ kind: "move", question: shown[from].id, place: list.questions.indexOf(shown[to]) });
  });

  function detail() {
    if (adding || !question || !use) return <AddQuestion list={list} type={type} onAdded={select} />;
    if (!answer?.matches) return <UnmatchedQuestion key={use.step} question={question} step={use.step} />;
    if (typing?.label.trim())
      return <TypedAnswerPanel list={list} question={question} typing={typing} onChange={setTyping} />;
    return <AnswerProducts key={`${question.id} ${answer.id}`} list={list} question={question} answer={answer} />;
  }

  return (
    <div className={classes.screen}>
      <section className={classes.list} aria-label="Your finder's questions">
        <Group justify="space-between" gap="xs" wrap="nowrap">
          <Title order={2} fz="lg">
            Questions
          </Title>
          {list.types.length > 0 && (
            <NativeSelect
              size="xs"
              ml="auto"
              maw={170}
              aria-label="Show the questions for"
              data={[{ value: "", label: "All types" }, ...list.types.map(({ key, label }) => ({ value: key, label }))]}
              value={type ?? ""}
              onChange={({ target }) => setType(target.value)}
            />
          )}
          <Button size="xs" flex="none" leftSection={<IconPlus size={15} />} onClick={() => setAdding(true)}>
            Add a question
          </Button>
        </Group>
        {view.stale && <StaleNotice />}
        <ErrorAlert error={edit.error} />
        {shown.length === 0 && <Note>Your finder asks nothing yet.</Note>}
        <ol className={classes.cards}>
          {shown.map((each, place) => (
            <li key={each.id} {...reorder.row(place)}>
              <QuestionCard
                list={list}
                question={each}
                language={language}
                grip={reorder.grip(place, each.text.text)}
                onOpen={() => select(each.id)}
              >
                {each === question && use && !adding && (
                  <QuestionEditor
                    list={list}
                    question={each}
                    use={use}
                    answers={answers ?? []}
                    selected={typing?.label ? undefined : answer?.id}
                    language={language}
                    typing={typing}
                    onType={setTyping}
                    onSelect={(id) => select(each.id, id)}
                  />
                )}
              </QuestionCard>
            </li>
          ))}
          {list.off.map((off) => (
            <li key={off.id}>
              <SwitchedOffCard {...off} />
            </li>
          ))}
        </ol>
      </section>
      <section className={classes.detail} aria-label="Details">
        <ErrorBoundary what="This panel" retryOn={list}>
          {detail()}
        </ErrorBoundary>
      </section>
      <Stack component="section" className={classes.preview} gap="xs" aria-label="Preview" tabIndex={0}>
        <Group justify="space-between">
          <Hint>What shoppers see</Hint>
          <PreviewLanguage size="xs" bundle={view.bundle} value={language} onPick={setLanguage} />
        </Group>
        <Preview key={use?.step} view={view} step={use?.step} language={language} />
      </Stack>
    </div>
  );
}

/** Opens on a step, as a typical shopper reaches it. */
function Preview({ view, step, language }: { view: FinderView; step?: string; language: string }) {
  const typical = useMemo(() => stepsBelow(view.outline).find(({ id }) => id === step)?.typical ?? [], [view, step]);
  // Replies go by place, so they mean something else once the screens have changed.
  const screens = useMemo(
    () => JSON.stringify([view.ids, view.bundle.steps.map(({ screen }) => screen?.answers)]),
    [view],
  );
  const [walked, setWalked] = useState<{ screens: string; replies: Reply[] }>();
  return (
    <div className={classes.device}>
      <LiveFinder
        bundle={view.bundle}
        replies={walked?.screens === screens ? walked.replies : typical}
        language={language}
        onChange={(replies) => setWalked({ screens, replies })}
      />
    </div>
  );
}
