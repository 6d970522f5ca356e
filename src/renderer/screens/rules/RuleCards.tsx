import { Group, Paper, Stack, Text, ThemeIcon } from "@mantine/core";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import { ACTIONS } from "./actions.ts";
import { ChangeOrDelete } from "./ChangeOrDelete.tsx";
import { SEVERITY } from "./severity.ts";
import { type ListedRule, useChecklist } from "./useRules.ts";

type Props = { rules: ListedRule[]; placed?: boolean; onEdit: (rule: ListedRule) => void };

/** Rules as sentences, each with the checklist's finding about it. If `placed`, each also says where it holds. */
export function RuleCards({ rules, placed, onEdit }: Props) {
  const deletion = usePost(projectApi.rules.delete);
  const troubles = useChecklist().data?.flatMap(({ severity, entries }) =>
    entries.map(({ rule }) => rule && { ...rule, severity }),
  );
  if (rules.length === 0) return null;
  return (
    <Stack component="ul" gap={6} p={0} m={0} style={{ listStyle: "none" }}>
      {rules.map((listed) => {
        const { rule, sentence } = listed;
        const { Icon } = ACTIONS[rule.action];
        const trouble = troubles?.find((other) => other?.ids.includes(rule.id));
        return (
          <Paper component="li" key={rule.id} withBorder p={8}>
            <Group gap={8} wrap="nowrap" align="flex-start">
              <ThemeIcon variant="light" size={24} color={trouble && SEVERITY[trouble.severity].colour}>
                <Icon size={15} />
              </ThemeIcon>
              <Stack gap={2} flex={1} miw={0} mt={2} style={{ overflowWrap: "anywhere" }}>
                {placed && <Hint>{placeLabel(listed)}</Hint>}
                <Text size="sm">{sentence}</Text>
                {trouble && (
                  <Text size="xs" c={SEVERITY[trouble.severity].colour}>
                    {trouble.why}
                  </Text>
                )}
              </Stack>
              <Group gap={0} wrap="nowrap">
                <ChangeOrDelete
                  named={(verb) => `${verb}: ${sentence}`}
                  onChange={() => onEdit(listed)}
                  onDelete={() => deletion.mutate({ id: rule.id })}
                />
              </Group>
            </Group>
          </Paper>
        );
      })}
      {deletion.error && (
        <li>
          <ErrorAlert error={deletion.error} />
        </li>
      )}
    </Stack>
  );
}

export function placeLabel({ rule, where }: ListedRule): string {
  return where?.text ?? `Was: ${rule.placeText ?? "a step or answer that is gone"}`;
}
