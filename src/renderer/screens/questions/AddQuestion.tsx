import { Badge, Button, Checkbox, Group, Paper, Stack, Text, Textarea, TextInput, Title } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useEffect, useRef, useState } from "react";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import type { Picked } from "../../../core/flowchart/questionEdits.ts";
import { counted } from "../../../core/lib/text.ts";
import type { QuestionList } from "../../../core/publish/questionList.ts";
import { ownQuestionId } from "../../../core/questions/question.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { SLOW_QUERY, useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import { kindText, typesText } from "./useQuestions.ts";

/** With a `type`, the question is for that type alone. */
type Props = { list: QuestionList; type?: string; onAdded: (question: string) => void };

/** What the library, the catalog's columns and past shoppers could ask, or a question of the merchandiser's own. */
export function AddQuestion({ list, type, onAdded }: Props) {
  const { data, error } = useGet(projectApi.questions.new, {}, SLOW_QUERY);
  const edit = useFlowchartEdit();
  const [writing, setWriting] = useState(false);
  const [all, setAll] = useState(false);
  const add = (question: Picked, id: string, types: string[]) =>
    edit.mutate(
      { kind: "ask", question, types: type ? [type] : types.length > 0 ? types : undefined },
      { onSuccess: (done) => done && onAdded(id) },
    );
  const options = data?.filter(({ types }) => !type || types.length === 0 || types.includes(type));
  // Any column can be a filter, and most make poor ones.
  const shown = options?.filter(({ helpful, source }) => all || helpful || source !== "catalog") ?? [];
  const more = (options?.length ?? 0) - shown.length;
  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <Title order={2} fz="lg">
          Add a question{type && ` for ${typesText(list, [type])}`}
        </Title>
        {!writing && (
          <Button size="xs" variant="light" onClick={() => setWriting(true)}>
            Write my own
          </Button>
        )}
      </Group>
      {writing && <OwnQuestionForm busy={edit.isPending} onAdd={(own) => add(own, ownQuestionId(own.text), [])} />}
      <ErrorAlert error={edit.error} />
      {!options && <Pending doing="Looking for questions" error={error} />}
      {options && shown.length === 0 && <Note>Your data suggests no other question. Write one of your own.</Note>}
      {shown.map(({ id, text, answers, types, reach, products, helpful, ...kind }) => (
        <Paper key={id} withBorder p="sm" role="group" aria-label={text}>
          <Group justify="space-between" wrap="nowrap" align="flex-start">
            <Text size="sm" fw={600}>
              {text}
            </Text>
            <Button
              size="compact-sm"
              variant="default"
              flex="none"
              aria-label={`Add: ${text}`}
              onClick={() => add(id, id, types)}
            >
              Add
            </Button>
          </Group>
          <Text size="xs" lineClamp={3}>
            {answers.map(({ label, products: count }) => (count ? `${label} (${count})` : label)).join(" · ")}
          </Text>
          <Group gap={6} mt={6} wrap="nowrap">
            <Badge size="sm" flex="none" color={kind.must ? "orange" : kind.source === "catalog" ? "gray" : undefined}>
              {kindText(kind)}
            </Badge>
            <Hint truncate>
              {products > 0
                ? [`Reaches ${reach} of ${counted(products, "product")}`, typesText(list, types)]
                    .filter(Boolean)
                    .join(", for ")
                : helpful
                  ? "It would have helped past shoppers"
                  : "No clear help to past shoppers"}
            </Hint>
          </Group>
        </Paper>
      ))}
      {more > 0 && <TextButton onClick={() => setAll(true)}>Show {more} more from your columns</TextButton>}
    </Stack>
  );
}

function OwnQuestionForm({ busy, onAdd }: { busy: boolean; onAdd: (own: Exclude<Picked, string>) => void }) {
  const form = useForm({ initialValues: { text: "", lines: "", several: false, must: false } });
  const { text, lines, several, must } = form.values;
  const answers = lines.split("\n").flatMap((line) => line.trim() || []);
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => first.current?.focus(), []);
  const ready = text.trim() !== "" && answers.length >= (several ? 1 : 2);
  return (
    <Paper withBorder p="sm">
      <Form onSubmit={() => ready && onAdd({ text, answers, must, kind: several ? "tick-any" : "pick-one" })}>
        <Stack gap="xs">
          <TextInput
            ref={first}
            label="Your question"
            placeholder="What should it do for you?"
            maxLength={MAX_WORDING}
            {...form.getInputProps("text")}
          />
          <Textarea
            label="Its answers"
            description="One to a line. Asktree finds the products for each."
            autosize
            minRows={3}
            {...form.getInputProps("lines")}
          />
          <Checkbox label="Shoppers may tick several" {...form.getInputProps("several", { type: "checkbox" })} />
          <Checkbox
            label="A must-have: hide what is not known to suit the answer"
            {...form.getInputProps("must", { type: "checkbox" })}
          />
          <Button type="submit" ml="auto" disabled={!ready} loading={busy}>
            Add the question
          </Button>
        </Stack>
      </Form>
    </Paper>
  );
}
