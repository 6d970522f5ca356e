import { ActionIcon, Badge, Button, Checkbox, Group, NativeSelect, Stack, Text, TextInput, Title } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { IconArrowDown, IconArrowUp } from "@tabler/icons-react";
import { useRef, useState } from "react";
import { LAST_EXIT } from "../../../core/finder/plan.ts";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import type { ShapeEdit } from "../../../core/flowchart/reshape.ts";
import { RowButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Heading, Hint } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { AnswerRules } from "../rules/AnswerRules.tsx";
import classes from "./editing.module.css";
import { RangeEditor } from "./RangeEditor.tsx";
import { shapeApi, SLOW_QUERY, useFlowchartEdit } from "./useFlowchartEdit.ts";

/** The selected step's answers: their order, which are one, and where each leads. */
export function AnswerEditor({ editor }: { editor: Editor }) {
  const { id: step, question, locked, fallbacks } = editor.step;
  const { data, error } = useGet(shapeApi.answers, { step }, SLOW_QUERY);
  const edit = useFlowchartEdit();
  const [ticked, setTicked] = useState<string[]>([]);
  const list = useRef<HTMLUListElement>(null);
  if (!question) return null;
  const title = <Heading>{question.text}</Heading>;
  if (!data)
    return (
      <Stack gap="xs">
        {title}
        <Pending doing="Loading the answers" error={error} />
      </Stack>
    );

  const { exits, scale, histogram, fixed, spare } = data;
  const answers = exits.filter(({ id }) => id !== LAST_EXIT);
  const picked = exits.filter(({ id }) => ticked.includes(id));
  const ids = picked.map(({ id }) => id);
  const branches = new Set(picked.map(({ branch }) => branch));
  const branching = exits.some(({ branch }) => branch > 0);
  const changeable = !fixed && !locked && picked.length > 0 && !ids.includes(LAST_EXIT);
  const apply = (change: ShapeEdit) => {
    // The pressed button is about to be disabled, which would lose the focus.
    list.current?.focus({ preventScroll: true });
    edit.mutate(change, { onSuccess: () => setTicked([]) });
  };
  const tools: [string, boolean, ShapeEdit][] = [
    ["Merge", changeable && picked.length > 1, { step, kind: "merge", answers: ids }],
    ["Split", changeable && picked.every(({ merged }) => merged), { step, kind: "split", answers: ids }],
    ["Remove", changeable && !scale, { step, kind: "drop", answers: ids }],
    [
      "Own branch",
      branches.size === 1 && exits.some((exit) => branches.has(exit.branch) && !picked.includes(exit)),
      { step, kind: "separate", exits: ids },
    ],
    ["Same branch", branches.size > 1, { step, kind: "join", exits: ids }],
  ];
  const mover = (place: number, by: number) => {
    const Icon = by < 0 ? IconArrowUp : IconArrowDown;
    const pair = answers.slice(Math.max(0, place + Math.min(0, by)), place + Math.max(0, by) + 1);
    return (
      <ActionIcon
        variant="subtle"
        color="gray"
        size={24}
        aria-label={`Move ${answers[place].label} ${by < 0 ? "up" : "down"}`}
        aria-disabled={pair.length < 2}
        data-repeatable
        opacity={pair.length < 2 ? 0.3 : 1}
        onClick={() => pair.length === 2 && edit.mutate({ step, kind: "order", answers: [pair[1].id, pair[0].id] })}
      >
        <Icon size={14} />
      </ActionIcon>
    );
  };

  return (
    <Stack gap="xs">
      {title}
      {histogram && scale && !locked && (
        <RangeEditor
          histogram={histogram}
          scale={scale}
          counting={question.source === "catalog" ? "products" : "shoppers"}
          edges={answers.flatMap(({ below }) => below ?? [])}
          onChange={(edges, refused) =>
            edit.mutate({ step, kind: "edges", edges }, { onSettled: (done) => done ?? refused() })
          }
        />
      )}
      <ul
        ref={list}
        tabIndex={-1}
        className={classes.answers}
        aria-label="Answers"
        // Among ticked answers, Delete must not prune the whole branch.
        onKeyDownCapture={(event) => event.key === "Delete" && event.preventDefault()}
      >
        {exits.map(({ id, label, branch }, place) => (
          <li key={id}>
            <Checkbox
              size="xs"
              flex={1}
              miw={0}
              label={label}
              c={id === LAST_EXIT ? "dimmed" : undefined}
              checked={ticked.includes(id)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
              }
            />
            {branching && (
              <Badge size="sm" color="gray" flex="none">
                Branch {branch + 1}
              </Badge>
            )}
            {!scale && !fixed && !locked && (
              <Group gap={0} w={48} flex="none" wrap="nowrap">
                {id !== LAST_EXIT && mover(place, -1)}
                {id !== LAST_EXIT && mover(place, 1)}
              </Group>
            )}
          </li>
        ))}
      </ul>
      <Group gap={6} role="group" aria-label="The ticked answers">
        {tools.map(([label, applies, change]) => (
          <RowButton key={label} variant="default" disabled={!applies} onClick={() => apply(change)}>
            {label}
          </RowButton>
        ))}
      </Group>
      <Hint>
        Tick answers to {!fixed && "merge them into one, or to "}change where they lead.
        {!fixed &&
          question.kind === "pick-one" &&
          question.source !== "catalog" &&
          " Its answers change wherever this question is asked."}
      </Hint>
      {!locked && (
        <AddAnswer
          own={question.source === "own"}
          spare={spare}
          onAdd={(added) => apply({ step, kind: "add", answer: added })}
        />
      )}
      {question.source === "own" && (
        <Stack gap={6}>
          <Title order={4} fz="xs">
            What each answer favours or requires
          </Title>
          {answers.map(({ id }) => (
            <AnswerRules key={id} question={data.question} answer={id} />
          ))}
        </Stack>
      )}
      <ErrorAlert error={edit.error} />
      <ul className={classes.answers} aria-label="The questions of this step">
        {[question.text, ...fallbacks].map((text, place) => (
          <li key={place}>
            <Text size="xs" flex={1}>
              {place > 0 && (
                <Text span inherit c="dimmed">
                  After “Not sure”:{" "}
                </Text>
              )}
              {text}
            </Text>
            <RowButton
              flex="none"
              aria-label={`Never ask: ${text}`}
              title="Takes it out of the whole finder"
              onClick={() => apply({ step, kind: "ban", question: data.subjects[place] })}
            >
              Never ask
            </RowButton>
          </li>
        ))}
      </ul>
    </Stack>
  );
}

type AddAnswerProps = { own: boolean; spare: { id: string; label: string }[]; onAdd: (answer: string) => void };

function AddAnswer({ own, spare, onAdd }: AddAnswerProps) {
  const form = useForm({ initialValues: { wanted: "" }, validate: { wanted: isNotEmpty() } });
  if (!own && spare.length === 0) return null;
  const field = { size: "xs", flex: 1, "aria-label": "Another answer", ...form.getInputProps("wanted") };
  const add = form.onSubmit(({ wanted }) => {
    onAdd(wanted);
    form.reset();
  });
  return (
    <Form onSubmit={add}>
      <Group gap={6}>
        {own ? (
          <TextInput {...field} placeholder="Another answer" maxLength={MAX_WORDING} />
        ) : (
          <NativeSelect
            {...field}
            data={[{ value: "", label: "Another answer…" }, ...spare.map(({ id, label }) => ({ value: id, label }))]}
          />
        )}
        <Button type="submit" size="xs" variant="default" disabled={!form.isValid()}>
          Add
        </Button>
      </Group>
    </Form>
  );
}
