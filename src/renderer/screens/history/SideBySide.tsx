import { Badge, Box, Checkbox, Group, Stack, Table, Text } from "@mantine/core";
import { useState } from "react";
import type { ComparedStep, StepSide } from "../../../core/analysis/compare.ts";
import { counted } from "../../../core/lib/text.ts";
import { ANY_ANSWER, START } from "../../../core/publish/outline.ts";
import type { Comparison } from "../../../main/usecases/history.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { Hint, Strong } from "../../ui/text.ts";

const CHANGES: Record<ComparedStep["change"], { label: string; color: string }> = {
  question: { label: "Asks differently", color: "orange" },
  added: { label: "New", color: "green" },
  removed: { label: "Gone", color: "red" },
  products: { label: "Ranks differently", color: "blue" },
  none: { label: "Same", color: "gray" },
};
const MOST_ROWS = 200;

type Props = { comparison: Comparison; names: [string, string] };

/** Two states of a finder: what each holds, and then each step that differs. */
export function SideBySide({ comparison: { steps, before, after }, names }: Props) {
  const [all, setAll] = useState(false);
  const rows = steps.filter(({ change }) => all || change !== "none");
  const tally = Object.entries(CHANGES).flatMap(([change, { label }]) => {
    const count = steps.filter((step) => step.change === change).length;
    return count > 0 ? `${label}: ${counted(count, "step")}` : [];
  });
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Strong>
          {steps.every(({ change }) => change === "none")
            ? "No step differs in its question or its top three products."
            : tally.join(" · ")}
        </Strong>
        <Checkbox size="xs" label="Show every step" checked={all} onChange={({ target }) => setAll(target.checked)} />
      </Group>
      <Box mah="55vh" style={{ overflowY: "auto" }} tabIndex={0} role="group" aria-label="Differences">
        <DataTable
          stickyHeader
          layout="fixed"
          fz="xs"
          verticalSpacing={6}
          styles={{ td: { verticalAlign: "top", overflowWrap: "anywhere" } }}
          columns={[{ label: "Step", w: "24%" }, { label: names[0] }, { label: names[1] }]}
        >
          <Table.Tr>
            <Table.Td>The whole finder</Table.Td>
            <Facts facts={before} other={after} />
            <Facts facts={after} other={before} />
          </Table.Tr>
          {rows.slice(0, MOST_ROWS).map(({ path, change, ...sides }, row) => (
            <Table.Tr key={row}>
              <Table.Td>
                <Badge size="sm" color={CHANGES[change].color}>
                  {CHANGES[change].label}
                </Badge>
                <div>{placeOf(path)}</div>
              </Table.Td>
              <Side side={sides.before} other={sides.after} />
              <Side side={sides.after} other={sides.before} />
            </Table.Tr>
          ))}
        </DataTable>
        {rows.length > MOST_ROWS && <Hint p="xs">And {counted(rows.length - MOST_ROWS, "more step")}.</Hint>}
      </Box>
    </Stack>
  );
}

function Facts({ facts, other }: { facts: Comparison["before"]; other: Comparison["before"] }) {
  const only = facts.questions.filter((question) => !other.questions.includes(question));
  return (
    <Table.Td>
      {counted(facts.steps, "step")}, {counted(facts.products, "product")}, {counted(facts.rules, "rule")}; learned from{" "}
      {counted(facts.shoppers, "shopper")}
      {only.length > 0 && <div>Only this one asks: {only.join(" ")}</div>}
      {facts.failingPersonas.length > 0 && (
        <Text inherit c="red">
          Personas that fail: {facts.failingPersonas.join(", ")}
        </Text>
      )}
    </Table.Td>
  );
}

/** What the other side lacks is in bold. */
function Side({ side, other }: { side?: StepSide; other?: StepSide }) {
  if (!side) return <Table.Td />;
  const listed = (part: "answers" | "products") =>
    side[part].map((text, place) => (
      <Text key={place} span inherit fw={other && !other[part].includes(text) ? 700 : undefined}>
        {place > 0 && " · "}
        {text}
      </Text>
    ));
  return (
    <Table.Td>
      {other && other.via !== side.via && <div>After: {side.via}</div>}
      <Text inherit fw={other?.question === side.question ? undefined : 700}>
        {side.question ?? "Shows the results"}
      </Text>
      {side.help && (
        <Text inherit fw={other?.help === side.help ? undefined : 700}>
          Help: {side.help}
        </Text>
      )}
      <Text inherit c="dimmed">
        {listed("answers")}
      </Text>
      <div>Top: {listed("products")}</div>
    </Table.Td>
  );
}

/** By the answers that choose the branch, and how far down it. */
function placeOf(path: string[]): string {
  const chosen = path.filter((via) => via !== ANY_ANSWER).join(" › ") || START;
  const further = path.length - 1 - path.findLastIndex((via) => via !== ANY_ANSWER);
  return further > 0 ? `${chosen}, ${counted(further, "step")} on` : chosen;
}
