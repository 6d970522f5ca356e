import { Button, Group, Input, Modal, Paper, SegmentedControl, Select, Stack, Text } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { type Condition, faultOf, MAX_CONDITIONS, type Rule, type RulePlace } from "../../../core/finder/rule.ts";
import type { RuleContent } from "../../../core/publish/rules/sentence.ts";
import type { RuleAction } from "../../../walk/rules.ts";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { DialogButtons, Form } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { ACTIONS } from "./actions.ts";
import { blankCondition, ConditionEditor } from "./ConditionEditor.tsx";
import { Matches } from "./RulePreview.tsx";
import { SCROLLING } from "./scrolling.ts";

/** Without a `place`, it is where the rule is now. */
export type PlaceChoice = { label: string; place?: RulePlace };

/** The first of `places` is chosen to begin with. */
type Props = { project: OpenProject; rule?: Rule; places: PlaceChoice[]; onClose: () => void };

const ORDER: RuleAction[] = ["boost", "pin", "bury", "require", "exclude"];

export function RuleDialog({ project, rule, places, onClose }: Props) {
  const { id, finder } = project;
  const [was] = useState(rule);
  const [where, setWhere] = useState("0");
  const [action, setAction] = useState(rule?.action ?? ORDER[0]);
  const [strength, setStrength] = useState(rule?.strength ?? "clear");
  const [lines, setLines] = useState(() =>
    (rule?.conditions ?? [blankCondition()]).map((condition, key) => ({ key, condition })),
  );
  const saying = useMemo(
    (): RuleContent => ({
      action,
      strength: action === "boost" ? strength : undefined,
      conditions: lines.map(({ condition }) => condition),
    }),
    [action, strength, lines],
  );
  const { data: fields, error } = useQuery(finderQuery(project, "rules fields", projectApi.rules.fields.$get));
  const saving = useMutation({
    mutationFn: () =>
      answer(
        projectApi.rules.save.$post({
          param: { id },
          json: { finder, was, rule: { id: rule?.id, place: places[Number(where)].place, ...saying } },
        }),
      ),
    onSuccess: onClose,
  });
  const fault = saying.conditions.map(faultOf).find(Boolean);
  const change = (key: number, condition: Condition) =>
    setLines(lines.map((line) => (line.key === key ? { key, condition } : line)));

  return (
    // React passes a submit up through the portal, to any form that this was opened from.
    <Modal
      opened
      size={640}
      title={rule ? "Change this rule" : "Add a rule"}
      onClose={onClose}
      onSubmit={(event) => event.stopPropagation()}
    >
      <Form onSubmit={() => !fault && !saving.isPending && saving.mutate()}>
        <Stack gap="md">
          <Select
            label="When"
            {...SCROLLING}
            allowDeselect={false}
            readOnly={places.length === 1}
            data={places.map(({ label }, index) => ({ value: String(index), label }))}
            value={where}
            onChange={(next) => setWhere(next ?? where)}
          />
          <Input.Wrapper label="What to do" labelElement="div">
            <SegmentedControl
              aria-label="What to do"
              fullWidth
              data={ORDER.map((value) => ({ value, label: ACTIONS[value].label }))}
              value={action}
              onChange={setAction}
            />
            <Group justify="space-between" mt={6} mih={32} wrap="nowrap">
              <Text size="xs" c="dimmed">
                {ACTIONS[action].meaning}
              </Text>
              {action === "boost" && (
                <SegmentedControl
                  aria-label="How much"
                  size="xs"
                  flex="none"
                  data={[
                    { value: "slight", label: "Slightly" },
                    { value: "clear", label: "Clearly" },
                    { value: "strong", label: "Strongly" },
                  ]}
                  value={strength}
                  onChange={setStrength}
                />
              )}
            </Group>
          </Input.Wrapper>
          <Stack gap={6} role="group" aria-label="Which products">
            <Text size="sm" fw={600}>
              Which products
            </Text>
            {fields &&
              lines.map(({ key, condition }, index) => (
                <Stack key={key} gap={6}>
                  {index > 0 && (
                    <Text size="xs" c="dimmed">
                      and, in the same variant
                    </Text>
                  )}
                  <ConditionEditor
                    project={project}
                    fields={fields}
                    condition={condition}
                    named={lines.some((line) => line.key !== key && "products" in line.condition)}
                    onChange={(next) => change(key, next)}
                    onRemove={lines.length > 1 ? () => setLines(lines.toSpliced(index, 1)) : undefined}
                  />
                </Stack>
              ))}
            {lines.length < MAX_CONDITIONS && !!fields?.length && (
              <Button
                variant="subtle"
                size="compact-sm"
                mr="auto"
                leftSection={<IconPlus size={14} />}
                onClick={() =>
                  setLines([...lines, { key: lines[lines.length - 1].key + 1, condition: blankCondition(fields[0]) }])
                }
              >
                Narrow it down
              </Button>
            )}
          </Stack>
          <Paper bg="var(--well)" p="sm" mih={112} role="status">
            {fault ? (
              <Text size="sm" c="dimmed">
                {fault}
              </Text>
            ) : (
              <Matches
                project={project}
                saying={saying}
                place={places[Number(where)].place ?? rule?.place ?? "finder"}
              />
            )}
          </Paper>
          <Problem error={error ?? saving.error} />
          <DialogButtons onCancel={onClose}>
            <Button type="submit" disabled={!!fault} loading={saving.isPending}>
              Save rule
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
