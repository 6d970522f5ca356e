import { CloseButton, Group, SegmentedControl, Text } from "@mantine/core";
import { useState } from "react";
import type { AnswerCondition } from "../../../core/finder/corrections.ts";
import { type Condition, faultOf } from "../../../core/finder/rule.ts";
import type { ListedAnswer } from "../../../core/publish/questionList.ts";
import { projectApi } from "../../ui/api.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";
import { blankCondition, ConditionEditor } from "../rules/ConditionEditor.tsx";

/** Conditions on the catalog's columns, such as a tag or a range, by which products suit an answer or do not. */
export function AnswerConditions({ question, answer }: { question: string; answer: ListedAnswer }) {
  const [adding, setAdding] = useState(false);
  const saving = usePost(projectApi.questions.conditions, { scope: EDIT_QUEUE, onSuccess: () => setAdding(false) });
  const save = (conditions: AnswerCondition[]) => saving.mutate({ question, answer: answer.id, conditions });
  const { conditions } = answer;
  return (
    <>
      {conditions.map((own) => {
        const sentence = `${own.suits ? "Suits it" : "Does not suit it"}, where ${own.text}`;
        return (
          <Group key={sentence} gap={4} wrap="nowrap" justify="space-between">
            <Text size="sm">{sentence}</Text>
            <CloseButton
              size="sm"
              aria-label={`Remove: ${sentence}`}
              onClick={() => save(conditions.filter((other) => other !== own))}
            />
          </Group>
        );
      })}
      <RowButton variant="default" mr="auto" onClick={() => setAdding(true)}>
        Add a condition: a tag, a value or a range
      </RowButton>
      {adding ? (
        <ConditionDialog
          label={answer.line.text}
          action={saving}
          onSave={(added) => save([...conditions, added])}
          onClose={() => setAdding(false)}
        />
      ) : (
        <ErrorAlert error={saving.error} />
      )}
    </>
  );
}

type DialogProps = {
  label: string;
  action: { isPending: boolean; error: Error | null };
  onSave: (condition: AnswerCondition) => void;
  onClose: () => void;
};

function ConditionDialog({ label, onSave, ...dialog }: DialogProps) {
  const { data: fields, error } = useGet(projectApi.rules.fields, {});
  const [suits, setSuits] = useState(true);
  const [edited, setEdited] = useState<Condition>();
  const condition = edited ?? blankCondition(fields?.at(0));
  const fault = faultOf(condition);
  return (
    <FormDialog
      {...dialog}
      size={640}
      title={`A condition for “${label}”`}
      submit="Add the condition"
      ready={!fault}
      error={error}
      onSubmit={() => onSave({ suits, condition })}
    >
      {fields && (
        <ConditionEditor fields={fields} condition={condition} named={fields.length > 0} onChange={setEdited} />
      )}
      <SegmentedControl
        aria-label="What it says of those products"
        data={[
          { value: "suits", label: "These suit it" },
          { value: "fails", label: "These do not" },
        ]}
        value={suits ? "suits" : "fails"}
        onChange={(value) => setSuits(value === "suits")}
      />
      <Note>{fault ?? "It holds for the products that you add later, too."}</Note>
    </FormDialog>
  );
}
