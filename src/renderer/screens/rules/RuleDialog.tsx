import { Group, Input, Paper, SegmentedControl, Select, Stack } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconPlus } from "@tabler/icons-react";
import { useMemo, useState } from "react";
import { faultOf, MAX_CONDITIONS, type Rule, type RulePlace } from "../../../core/finder/rule.ts";
import type { RuleContent } from "../../../core/publish/rules/sentence.ts";
import type { RuleAction } from "../../../walk/rules.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { Hint, Note, Strong } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { ACTIONS } from "./actions.ts";
import { blankCondition, ConditionEditor } from "./ConditionEditor.tsx";
import { RulePreview } from "./RulePreview.tsx";
import { SCROLLING } from "./scrolling.ts";

/** Without a `place`, it is where the rule is now. */
export type PlaceChoice = { label: string; place?: RulePlace };

/** The first of `places` is chosen to begin with. */
type Props = { rule?: Rule; places: PlaceChoice[]; onClose: () => void };

const ORDER: RuleAction[] = ["boost", "pin", "bury", "require", "exclude"];

export function RuleDialog({ rule, places, onClose }: Props) {
  const [was] = useState(rule);
  const conditions = rule?.conditions ?? [blankCondition()];
  const form = useForm({
    initialValues: {
      where: "0",
      action: rule?.action ?? ORDER[0],
      strength: rule?.strength ?? "clear",
      lines: conditions.map((condition, key) => ({ key, condition })),
    },
  });
  const { where, action, strength, lines } = form.values;
  const { place } = places[Number(where)];
  const saying = useMemo(
    (): RuleContent => ({
      action,
      strength: action === "boost" ? strength : undefined,
      conditions: lines.map(({ condition }) => condition),
    }),
    [action, strength, lines],
  );
  const { data: fields, error } = useGet(projectApi.rules.fields, {});
  const saving = usePost(projectApi.rules.save, { onSuccess: onClose });
  const fault = saying.conditions.map(faultOf).find(Boolean);

  return (
    <FormDialog
      size={640}
      title={rule ? "Change this rule" : "Add a rule"}
      submit="Save rule"
      ready={!fault}
      action={saving}
      error={error}
      onSubmit={() => saving.mutate({ was, rule: { id: rule?.id, place, ...saying } })}
      onClose={onClose}
    >
      <Select
        label="When"
        {...SCROLLING}
        allowDeselect={false}
        readOnly={places.length === 1}
        data={places.map(({ label }, index) => ({ value: String(index), label }))}
        {...form.getInputProps("where")}
      />
      <Input.Wrapper label="What to do" labelElement="div">
        <SegmentedControl
          aria-label="What to do"
          fullWidth
          data={ORDER.map((value) => ({ value, label: ACTIONS[value].label }))}
          value={action}
          onChange={(next) => form.setFieldValue("action", next)}
        />
        <Group justify="space-between" mt={6} mih={32} wrap="nowrap">
          <Hint>{ACTIONS[action].meaning}</Hint>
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
              onChange={(next) => form.setFieldValue("strength", next)}
            />
          )}
        </Group>
      </Input.Wrapper>
      <Stack gap={6} role="group" aria-label="Which products">
        <Strong>Which products</Strong>
        {fields &&
          lines.map(({ key, condition }, index) => (
            <Stack key={key} gap={6}>
              {index > 0 && <Hint>and, in the same variant</Hint>}
              <ConditionEditor
                fields={fields}
                condition={condition}
                named={lines.some((line) => line.key !== key && "products" in line.condition)}
                onChange={(next) => form.replaceListItem("lines", index, { key, condition: next })}
                onRemove={lines.length > 1 ? () => form.removeListItem("lines", index) : undefined}
              />
            </Stack>
          ))}
        {lines.length < MAX_CONDITIONS && !!fields?.length && (
          <TextButton
            mr="auto"
            leftSection={<IconPlus size={14} />}
            onClick={() =>
              form.insertListItem("lines", {
                key: lines[lines.length - 1].key + 1,
                condition: blankCondition(fields[0]),
              })
            }
          >
            Narrow it down
          </TextButton>
        )}
      </Stack>
      <Paper bg="var(--well)" p="sm" mih={112} role="status">
        {fault ? <Note>{fault}</Note> : <RulePreview saying={saying} place={place ?? rule?.place ?? "finder"} />}
      </Paper>
    </FormDialog>
  );
}
