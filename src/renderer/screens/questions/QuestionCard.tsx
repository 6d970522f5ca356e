import { ActionIcon, Badge, Group, Paper, Space, Stack, Switch, Text, UnstyledButton } from "@mantine/core";
import { IconTrash } from "@tabler/icons-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { ListedQuestion, QuestionList } from "../../../core/publish/questionList.ts";
import { confirmed } from "../../ui/confirm.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import { useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import classes from "./questions.module.css";
import { kindText, typesText } from "./useQuestions.ts";

type Props = {
  list: QuestionList;
  question: ListedQuestion;
  language: string;
  grip: ReactNode;
  onOpen: () => void;
  /** Its editor, while it is open. */
  children: ReactNode;
};

export function QuestionCard({ list, question, language, grip, onOpen, children }: Props) {
  const edit = useFlowchartEdit();
  const { id, text, branches, role, uses } = question;
  const read = (line: ListedQuestion["text"]) => line.translations[language]?.text ?? line.text;
  const answers = question.answers.filter((answer) => !role || uses[0].answers.includes(answer.id));
  const types =
    question.group ?? (role === "type" && question === list.questions[0] ? "" : typesText(list, question.types));
  const isOpen = Boolean(children);
  const card = useRef<HTMLDivElement>(null);
  // The screen may open on a question far down the list, and a new one may be put anywhere.
  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  async function remove(): Promise<void> {
    const warning = {
      title: "Delete this question?",
      text: "Its answers lead to different questions. Only one of those branches can stay, and your own questions join it.",
      submit: "Delete",
    };
    if (!branches || (await confirmed(warning))) edit.mutate({ kind: "delete", question: id });
  }
  return (
    <Paper
      ref={card}
      withBorder
      className={classes.card}
      role="group"
      aria-label={text.text}
      data-open={isOpen ? "" : undefined}
    >
      <Stack gap={6}>
        <Group gap={4} wrap="nowrap" align="flex-start">
          {branches ? <Space w={24} flex="none" /> : grip}
          <UnstyledButton flex={1} miw={0} aria-expanded={isOpen} onClick={onOpen}>
            {!isOpen && (
              <>
                <Text size="sm" fw={600}>
                  {read(text)}
                </Text>
                <Hint truncate>{answers.map(({ line }) => read(line)).join(" · ")}</Hint>
              </>
            )}
            <Group gap={6} wrap="nowrap" mt={3}>
              <Badge size="sm" flex="none" color={question.must ? "orange" : role ? "gray" : undefined}>
                {kindText(question)}
              </Badge>
              {types && <Hint truncate>for {types}</Hint>}
            </Group>
          </UnstyledButton>
          {!branches && (
            <Switch
              size="xs"
              mt={4}
              aria-label={`Ask: ${text.text}`}
              checked
              onChange={() => edit.mutate({ kind: "switchOff", question: id })}
            />
          )}
          <DeleteButton what={text.text} onClick={() => void remove()} />
        </Group>
        <ErrorAlert error={edit.error} />
        {children}
      </Stack>
    </Paper>
  );
}

export function SwitchedOffCard({ id, text }: QuestionList["off"][number]) {
  const edit = useFlowchartEdit();
  return (
    <Paper withBorder className={classes.card} role="group" aria-label={text} bg="none">
      <Group gap={4} wrap="nowrap" pl={28}>
        <Text size="sm" c="dimmed" flex={1}>
          {text}
        </Text>
        <Switch
          size="xs"
          aria-label={`Ask: ${text}`}
          checked={false}
          onChange={() => edit.mutate({ kind: "switchOn", question: id })}
        />
        <DeleteButton what={text} onClick={() => edit.mutate({ kind: "delete", question: id })} />
      </Group>
      <ErrorAlert error={edit.error} />
    </Paper>
  );
}

export function DeleteButton({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <ActionIcon variant="subtle" color="gray" size={24} aria-label={`Delete: ${what}`} title="Delete" onClick={onClick}>
      <IconTrash size={15} />
    </ActionIcon>
  );
}
