import { Accordion, Button, Group, Loader, Progress, Stack, Text } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import type { InferResponseType } from "hono/client";
import { useEffect, useRef, useState } from "react";
import { counted, percent } from "../../../core/lib/text.ts";
import { isLearned } from "../../../core/questions/question.ts";
import { RowButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Heading, Hint } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";
import classes from "./editing.module.css";
import { OwnQuestionDialog } from "./OwnQuestionDialog.tsx";
import { shapeApi, SLOW_QUERY, useFlowchartEdit } from "./useFlowchartEdit.ts";

type Option = InferResponseType<typeof shapeApi.questions.$get, 200>["learned"][number];

const FIRST_FEW = 5;

/** What else the selected step could ask, best first. */
export function OtherQuestions({ editor }: { editor: Editor }) {
  const { data, error } = useGet(shapeApi.questions, { step: editor.step.id }, SLOW_QUERY);
  const [writing, setWriting] = useState(false);
  const [shown, setShown] = useState<string | null>(null);
  const allow = usePost(shapeApi.allow, { scope: EDIT_QUEUE });
  const list = { editor, shown, onShow: setShown };
  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <Heading>{editor.step.question ? "What else it could ask" : "Ask one more"}</Heading>
        <RowButton variant="light" leftSection={<IconPlus size={14} />} onClick={() => setWriting(true)}>
          Write my own
        </RowButton>
      </Group>
      <ErrorAlert error={allow.error} />
      {(!data || error) && <Pending doing="Trying the questions" error={error} />}
      {data && (
        <>
          <Options {...list} title="Advice that suits these products" options={data.advice} />
          <Options {...list} title="About the shopper, by how much each helps here" options={data.learned} />
          <Options {...list} title="Filters from your catalog, such as budget and size" options={data.filters} />
          <Options {...list} title="Your own" options={data.own} />
          {data.unwanted.map(({ id, text }) => (
            <Group key={id} justify="space-between" wrap="nowrap">
              <Hint>Never asked: {text}</Hint>
              <RowButton flex="none" aria-label={`Allow: ${text}`} onClick={() => allow.mutate({ question: id })}>
                Allow
              </RowButton>
            </Group>
          ))}
        </>
      )}
      {writing && <OwnQuestionDialog editor={editor} onClose={() => setWriting(false)} />}
    </Stack>
  );
}

type ListProps = {
  editor: Editor;
  title: string;
  options: Option[];
  shown: string | null;
  onShow: (id: string | null) => void;
};

function Options({ editor, title, options, shown, onShow }: ListProps) {
  const [all, setAll] = useState(false);
  if (options.length === 0) return null;
  const most = Math.max(...options.map(({ help }) => help));
  return (
    <Stack gap={4} component="section" aria-label={title}>
      <Hint>{title}</Hint>
      <Accordion
        variant="contained"
        value={shown}
        onChange={onShow}
        transitionDuration={0}
        classNames={{ control: classes.option, label: classes.optionLabel, content: classes.branches }}
      >
        {options.slice(0, all ? undefined : FIRST_FEW).map((option) => (
          <Accordion.Item key={option.id} value={option.id}>
            <Accordion.Control>
              <Group justify="space-between" wrap="nowrap" gap="xs" align="baseline">
                <Text size="sm" fw={550}>
                  {option.text}
                </Text>
                <Hint flex="none">{option.current ? "Asked now" : helpOf(option, most)}</Hint>
              </Group>
              <Hint lineClamp={1}>{option.answers.join(" · ")}</Hint>
              {isLearned(option) && most > 0 && (
                <Progress.Root size={3} mt={4} aria-hidden>
                  <Progress.Section withAria={false} value={(100 * Math.max(0, option.help)) / most} />
                </Progress.Root>
              )}
            </Accordion.Control>
            <Accordion.Panel>{shown === option.id && <Branches editor={editor} option={option} />}</Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      {!all && options.length > FIRST_FEW && (
        <RowButton onClick={() => setAll(true)}>Show all {options.length}</RowButton>
      )}
    </Stack>
  );
}

function helpOf(option: Option, most: number): string {
  if (!isLearned(option)) return "";
  if (!option.helpful) return "No clear help";
  return option.help === most ? "Helps most" : option.help > most / 3 ? "Helps" : "Helps a little";
}

function Branches({ editor, option }: { editor: Editor; option: Option }) {
  const { step } = editor;
  const { mutate, isPending, isSuccess, variables, error: refusal } = useFlowchartEdit();
  // Once placed or banned, the question can no longer be tried here.
  const enabled = !isPending && !isSuccess;
  const { data, error } = useGet(shapeApi.preview, { step: step.id, question: option.id }, { ...SLOW_QUERY, enabled });
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (data) whole.current?.scrollIntoView({ block: "nearest" });
  }, [data]);
  const state = (kind: string) => ({ disabled: isPending, loading: isPending && variables.kind === kind });
  const place = (kind: "swap" | "insert") => mutate({ kind, step: step.id, question: option.id });
  return (
    <Stack gap="xs" ref={whole}>
      {!data && !error && <Loader size="xs" role="status" aria-label="Trying it" />}
      <ul aria-label="Its branches">
        {data?.branches.map(({ via, share, products, next }, branch) => (
          <li key={branch}>
            <b>{via}</b> {share > 0 && <span>{percent(share)}</span>}
            <div>{products.join(", ")}</div>
            {next && <div>Then: {next}</div>}
          </li>
        ))}
      </ul>
      {data && data.lost > 0 && (
        <Text size="xs" c="orange">
          Asking it instead takes away {counted(data.lost, "step")} that you have worked on.
        </Text>
      )}
      <Group gap={6}>
        <Button size="compact-sm" {...state("swap")} disabled={step.locked || isPending} onClick={() => place("swap")}>
          {!step.question ? "Ask this here" : option.current ? "Start it afresh" : "Ask this instead"}
        </Button>
        {step.question && !option.current && (
          <Button size="compact-sm" variant="default" {...state("insert")} onClick={() => place("insert")}>
            Ask this first
          </Button>
        )}
        <RowButton
          ml="auto"
          title="Takes it out of the whole finder"
          {...state("ban")}
          onClick={() => mutate({ kind: "ban", step: step.id, question: option.subject })}
        >
          Never ask
        </RowButton>
      </Group>
      <ErrorAlert error={refusal ?? error} />
    </Stack>
  );
}
