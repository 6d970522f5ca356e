import { Group, SegmentedControl, Stack } from "@mantine/core";
import type { ComponentProps } from "react";
import type { ListedQuestion } from "../../../core/publish/questionList.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import { useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import { AnswerRows } from "./AnswerRows.tsx";
import { InPlaceText } from "./InPlaceText.tsx";
import classes from "./questions.module.css";
import { TypePicker } from "./TypePicker.tsx";
import { typesText } from "./useQuestions.ts";

type Props = ComponentProps<typeof AnswerRows> & { use: ListedQuestion["uses"][number] };

export function QuestionEditor({ use, ...rows }: Props) {
  const { list, question, language } = rows;
  const edit = useFlowchartEdit();
  const { id, kind, must, role } = question;
  const field = { lang: language, first: list.languages[0] };
  return (
    <Stack gap={6}>
      <InPlaceText {...field} line={question.text} aria-label="Question" fw={600} />
      <div className={classes.quiet}>
        <InPlaceText {...field} line={question.help} aria-label="Help text" placeholder="Add a help text" />
      </div>
      <Group gap={6}>
        {must !== undefined && (
          <>
            <SegmentedControl
              size="xs"
              aria-label="How many answers a shopper may give"
              data={[
                { value: "pick-one", label: "Pick one" },
                { value: "tick-any", label: "Tick any" },
              ]}
              value={kind}
              onChange={(choice) => edit.mutate({ kind: "settings", question: id, choice, must })}
            />
            <SegmentedControl
              size="xs"
              aria-label="What an answer does"
              title="“Prefer” moves the products that suit an answer up. “Must” hides all that are not known to suit it."
              data={["Prefer", "Must"]}
              value={must ? "Must" : "Prefer"}
              onChange={(does) => edit.mutate({ kind: "settings", question: id, choice: kind, must: does === "Must" })}
            />
          </>
        )}
        {!question.branches && role !== "type" && (
          <TypePicker
            list={list}
            value={question.types}
            onChange={(types) => edit.mutate({ kind: "types", question: id, types })}
          />
        )}
      </Group>
      <ErrorAlert error={edit.error} />
      {question.branches && (
        <Hint>
          Its answers lead to different questions, so it cannot be moved or switched off. The flowchart can change it.
        </Hint>
      )}
      {role && question.uses.length > 1 && (
        <Hint>The answers for {typesText(list, use.types)}. Choose another type above to see its own.</Hint>
      )}
      <AnswerRows {...rows} />
    </Stack>
  );
}
