import { Accordion, Button, Group, Loader, Progress, Stack, Text, Title } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { useEffect, useRef, useState } from "react";
import { isLearned } from "../../../core/questions/question.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import { answer } from "../../ui/api.ts";
import type { Studio } from "../../ui/editor.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { OwnQuestionDialog } from "./OwnQuestionDialog.tsx";
import classes from "./editing.module.css";
import { shapeApi, useShapeEdit, useWorkedOut } from "./useFlowchartEdit.ts";
import { IN_TURN } from "../history/useHistory.ts";

type Option = InferResponseType<typeof shapeApi.questions.$get, 200>["learned"][number];

const FIRST_FEW = 5;

/** What else the selected step could ask, best first. */
export function OtherQuestions({ studio }: { studio: Studio }) {
  const { data, error } = useWorkedOut(studio, ["questions at", studio.step.id], ({ param, finder, init }) =>
    answer(shapeApi.questions.$get({ param, query: { finder, step: studio.step.id } }, { init })),
  );
  const [writing, setWriting] = useState(false);
  const [shown, setShown] = useState<string | null>(null);
  const allow = useMutation({
    scope: IN_TURN,
    mutationFn: (question: string) =>
      answer(
        shapeApi.allow.$post({ param: { id: studio.project.id }, json: { finder: studio.project.finder, question } }),
      ),
  });
  const list = { studio, shown, onShow: setShown };
  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <Title order={3} fz="sm">
          {studio.step.question ? "What else it could ask" : "Ask one more"}
        </Title>
        <Button size="compact-xs" variant="light" leftSection={<IconPlus size={14} />} onClick={() => setWriting(true)}>
          Write my own
        </Button>
      </Group>
      <Problem error={error ?? allow.error} />
      {!data && !error && <Loader size="sm" role="status" aria-label="Trying the questions" />}
      {data && (
        <>
          <Options {...list} title="About the shopper, by how much each helps here" options={data.learned} />
          <Options {...list} title="Filters from your catalog, such as budget and size" options={data.filters} />
          <Options {...list} title="Your own" options={data.own} />
          {data.unwanted.map(({ id, text }) => (
            <Group key={id} justify="space-between" wrap="nowrap">
              <Text size="xs" c="dimmed">
                Never asked: {text}
              </Text>
              <Button
                size="compact-xs"
                variant="subtle"
                flex="none"
                aria-label={`Allow: ${text}`}
                onClick={() => allow.mutate(id)}
              >
                Allow
              </Button>
            </Group>
          ))}
        </>
      )}
      {writing && <OwnQuestionDialog studio={studio} onClose={() => setWriting(false)} />}
    </Stack>
  );
}

type ListProps = {
  studio: Studio;
  title: string;
  options: Option[];
  shown: string | null;
  onShow: (id: string | null) => void;
};

function Options({ studio, title, options, shown, onShow }: ListProps) {
  const [all, setAll] = useState(false);
  if (options.length === 0) return null;
  const most = Math.max(...options.map(({ help }) => help));
  return (
    <Stack gap={4} component="section" aria-label={title}>
      <Text size="xs" c="dimmed">
        {title}
      </Text>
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
                <Text size="xs" c="dimmed" flex="none">
                  {option.current ? "Asked now" : helpOf(option, most)}
                </Text>
              </Group>
              <Text size="xs" c="dimmed" lineClamp={1}>
                {option.answers.join(" · ")}
              </Text>
              {isLearned(option) && most > 0 && (
                <Progress.Root size={3} mt={4} aria-hidden>
                  <Progress.Section withAria={false} value={(100 * Math.max(0, option.help)) / most} />
                </Progress.Root>
              )}
            </Accordion.Control>
            <Accordion.Panel>{shown === option.id && <Branches studio={studio} option={option} />}</Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      {!all && options.length > FIRST_FEW && (
        <Button size="compact-xs" variant="subtle" onClick={() => setAll(true)}>
          Show all {options.length}
        </Button>
      )}
    </Stack>
  );
}

function helpOf(option: Option, most: number): string {
  if (!isLearned(option)) return "";
  if (!option.helpful) return "No clear help";
  return option.help === most ? "Helps most" : option.help > most / 3 ? "Helps" : "Helps a little";
}

function Branches({ studio, option }: { studio: Studio; option: Option }) {
  const { step } = studio;
  const { mutate, isPending, isSuccess, variables, error: refusal } = useShapeEdit(studio);
  const { data, error } = useWorkedOut(
    studio,
    ["branches", step.id, option.id],
    ({ param, finder, init }) =>
      answer(shapeApi.preview.$get({ param, query: { finder, step: step.id, question: option.id } }, { init })),
    // Once placed or banned, the question can no longer be tried here.
    !isPending && !isSuccess,
  );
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
        <Button
          size="compact-xs"
          variant="subtle"
          ml="auto"
          title="Takes it out of the whole finder"
          {...state("ban")}
          onClick={() => mutate({ kind: "ban", step: step.id, question: option.subject })}
        >
          Never ask
        </Button>
      </Group>
      <Problem error={refusal ?? error} />
    </Stack>
  );
}
