import { Group, Stack, Title } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import type { ListedQuestion } from "../../../core/publish/questionList.ts";
import { RowButton, ScreenLink } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { RangeEditor } from "../editing/RangeEditor.tsx";
import { shapeApi, SLOW_QUERY, useFlowchartEdit } from "../editing/useFlowchartEdit.ts";

/** What there is to change of a filter, or of a question that was learned from shoppers, at one of its steps. */
export function UnmatchedQuestion({ question, step }: { question: ListedQuestion; step: string }) {
  const { data, error } = useGet(shapeApi.answers, { step }, SLOW_QUERY);
  const edit = useFlowchartEdit();
  const { role, text, offAnswers } = question;
  const spare = data?.spare.filter(({ id }) => !offAnswers.some((off) => off.id === id)) ?? [];
  return (
    <Stack gap="sm">
      <Title order={2} fz="lg">
        {text.text}
      </Title>
      <Note>
        {role
          ? "A filter: its answers come from your catalog, and each hides what does not fit it."
          : "Asktree learned this from your shoppers. Each answer moves up what those who gave it went on to choose."}
      </Note>
      {data?.histogram && data.scale && (
        <RangeEditor
          histogram={data.histogram}
          scale={data.scale}
          counting={role ? "products" : "shoppers"}
          edges={data.exits.flatMap(({ below }) => below ?? [])}
          onChange={(edges, refused) =>
            edit.mutate({ step, kind: "edges", edges }, { onSettled: (done) => done ?? refused() })
          }
        />
      )}
      {spare.length > 0 && (
        <Group gap={4} role="group" aria-label="More answers">
          <Hint>It could also offer</Hint>
          {spare.map(({ id, label }) => (
            <RowButton
              key={id}
              variant="light"
              leftSection={<IconPlus size={12} />}
              onClick={() => edit.mutate({ step, kind: "add", answer: id })}
            >
              {label}
            </RowButton>
          ))}
        </Group>
      )}
      <ErrorAlert error={edit.error ?? error} />
      <Group gap="xs">
        {role === "size" && (
          <ScreenLink to={["sizes"]} size="xs" variant="default">
            Ask for weight or height, with a size chart
          </ScreenLink>
        )}
        <ScreenLink to={["flowchart", step, "question"]} size="xs" variant="default">
          Merge answers, or change where they lead
        </ScreenLink>
      </Group>
    </Stack>
  );
}
