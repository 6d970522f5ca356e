import { Button, Checkbox, Group, Table } from "@mantine/core";
import { useState } from "react";
import { PARTS } from "../../../core/cases/case.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import { Card } from "../../ui/Card.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { type CaseActions, CaseMenu, CaseSummary } from "./CaseSummary.tsx";
import { PART_WORDS, inOrder } from "./parts.ts";
import { Legend, ShareBar } from "./ShareBar.tsx";
import type { CaseAdvice, CaseOverview, PastCase, SimilarCase } from "./useCases.ts";

type Props = {
  overview: CaseOverview;
  advice: CaseAdvice;
  actions: CaseActions;
  onCompare: (a: PastCase, b: PastCase) => void;
};

const keyOf = ({ ref }: PastCase) => `${ref.kind} ${ref.id}`;

/** The reference set, each case with its similarity part by part. */
export function SimilarCases({ overview, advice: { cases, weights }, actions, onCompare }: Props) {
  const [ticks, setTicks] = useState<string[]>([]);
  const ticked = cases.filter((past) => ticks.includes(keyOf(past)));
  const sharesOf = ({ parts, total, match }: SimilarCase) =>
    inOrder(overview.parts).map((part) => ({
      ...PART_WORDS[part],
      share: total && (match * weights[part] * parts[part]) / PARTS.length / total,
    }));
  function tick(past: PastCase, isOn: boolean): void {
    const others = ticked.map(keyOf).filter((key) => key !== keyOf(past));
    setTicks(isOn ? [...others.slice(-1), keyOf(past)] : others);
  }
  return (
    <Card
      title="The cases most like this shopper's"
      note={`These ${cases.length}, out of ${counted(overview.count, "case")}, decide what is suggested. Tick one to see it beside your shopper, or two to see them side by side.`}
    >
      <Group justify="space-between" wrap="nowrap">
        <Legend entries={inOrder(overview.parts).map((part) => PART_WORDS[part])} />
        <Button
          size="xs"
          flex="none"
          disabled={ticked.length === 0}
          onClick={() => (ticked[1] ? onCompare(ticked[0], ticked[1]) : actions.compare(ticked[0]))}
        >
          Side by side
        </Button>
      </Group>
      <DataTable
        layout="fixed"
        verticalSpacing={4}
        highlightOnHover
        columns={[
          { label: "Case", w: 66 },
          { label: "What was chosen" },
          { label: "Why it is alike", w: "24%" },
          { label: "Alike", w: 66, ta: "right" },
          { w: 44 },
        ]}
      >
        {cases.map((past, at) => (
          <Table.Tr key={keyOf(past)}>
            <Table.Td>
              <Checkbox
                size="xs"
                label={at + 1}
                aria-label={`Case ${at + 1}`}
                checked={ticked.includes(past)}
                onChange={({ target }) => tick(past, target.checked)}
              />
            </Table.Td>
            <Table.Td>
              <CaseSummary past={past} />
            </Table.Td>
            <Table.Td>
              <ShareBar shares={sharesOf(past)} />
            </Table.Td>
            <Table.Td ta="right">{percent(past.match)}</Table.Td>
            <Table.Td>
              <CaseMenu past={past} actions={actions} />
            </Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
    </Card>
  );
}
