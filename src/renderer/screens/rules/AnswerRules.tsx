import { ActionIcon, Group, Stack, Text } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { useState } from "react";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useFinder } from "../../ui/useFinder.ts";
import { RuleCards } from "./RuleCards.tsx";
import { RuleDialog } from "./RuleDialog.tsx";
import { type ListedRule, useRules } from "./useRules.ts";

/** What one answer, by its ids, favours or requires. Each change is saved at once. */
export function AnswerRules({ question, answer }: { question: string; answer: string }) {
  const [editing, setEditing] = useState<Partial<ListedRule>>();
  const { data, error } = useRules();
  const view = useFinder().data;
  const index = view?.ids.findIndex((ids) => ids.question === question && ids.answers.includes(answer)) ?? -1;
  if (!data || !view || index < 0) return <ErrorAlert error={error} />;
  const place = view.ids[index].answers.indexOf(answer);
  const { label } = view.bundle.questions[index].answers[place];
  return (
    <>
      <AnswerRow
        label={label}
        rules={data.rules.filter((rule) => follows(rule, index, place))}
        onAdd={() => setEditing({})}
        onEdit={setEditing}
      />
      {editing && (
        <RuleDialog
          rule={editing.rule}
          places={[{ label: `After “${label}”`, place: editing.rule ? undefined : { question, answer } }]}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

type RowProps = {
  label: string;
  rules: ListedRule[];
  onAdd: () => void;
  onEdit: (rule: ListedRule) => void;
};

export function AnswerRow({ label, rules, onAdd, onEdit }: RowProps) {
  return (
    <Stack gap={2} role="group" aria-label={label} mb={rules.length > 0 ? 6 : 0}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" fw={rules.length > 0 ? 600 : undefined} style={{ overflowWrap: "anywhere" }}>
          {label}
        </Text>
        <ActionIcon
          variant="subtle"
          aria-label={`Add a rule for ${label}`}
          title="Add a rule for this answer"
          onClick={onAdd}
        >
          <IconPlus size={15} />
        </ActionIcon>
      </Group>
      <RuleCards rules={rules} onEdit={onEdit} />
    </Stack>
  );
}

/** Whether this answer, by the bundle's numbers, brings the rule into force. */
export function follows({ trigger }: ListedRule, question: number, answer: number): boolean {
  return !!trigger?.answers?.some((pair) => pair[0] === question && pair[1] === answer);
}
