import { Modal, Table, Text } from "@mantine/core";
import type { QueryCase } from "../../../core/cases/case.ts";
import { capitalised, percent } from "../../../core/lib/text.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useLookup } from "../../ui/useApi.ts";
import { titleOf } from "./CaseSummary.tsx";
import { starsOf } from "./parts.ts";
import type { PastCase } from "./useCases.ts";

/** Without `a`, the case is set beside the shopper being described. */
export type Pair = { a?: PastCase; b: PastCase };

const OUTCOMES: Record<string, (past: PastCase) => string | null | undefined> = {
  "Outcome (a purchase with no rating is 4)": ({ reward }) => `${starsOf(reward)} of 5`,
  "By product": ({ bag }) =>
    bag.length > 1 ? bag.map(({ name, reward }) => `${name}: ${starsOf(reward)}`).join("\n") : "",
  Review: ({ text }) => text,
  "Steps taken": ({ steps }) => steps?.join("\n"),
};

type Props = { probe: QueryCase<string>; pair: Pair; onClose: () => void };

export function CompareDialog({ probe, pair: { a, b }, onClose }: Props) {
  const { data = [], error } = useLookup(projectApi.cases.compare, { a: a?.ref ?? probe, b: b.ref }, { gcTime: 0 });
  const outcomes = Object.entries(OUTCOMES)
    .map(([name, read]) => ({ name, cells: [a && read(a), read(b)], alike: undefined }))
    .filter(({ cells }) => cells.some(Boolean));
  return (
    <Modal opened title="Side by side" size={900} onClose={onClose}>
      <ErrorAlert error={error} />
      <Table layout="fixed" verticalSpacing={4} style={{ overflowWrap: "anywhere", whiteSpace: "pre-line" }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Td w={270} />
            <Table.Th>{a ? titleOf(a) : "Your shopper"}</Table.Th>
            <Table.Th>{titleOf(b)}</Table.Th>
            <Table.Th w={90} ta="right">
              Alike
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        {[...data, { title: "How it went", rows: outcomes }].map(({ title, rows }) => (
          <Table.Tbody key={title}>
            <Table.Tr bg="var(--well)">
              <Table.Th colSpan={4} scope="rowgroup">
                {title}
              </Table.Th>
            </Table.Tr>
            {rows.map(({ name, cells, alike }, at) => (
              <Table.Tr key={at}>
                <Table.Th scope="row" fw={400} c="dimmed">
                  {capitalised(name)}
                </Table.Th>
                {cells.map((cell, side) => (
                  <Table.Td key={side}>{cell || "–"}</Table.Td>
                ))}
                <Table.Td ta="right">
                  {alike !== undefined && (
                    <Text inherit c={alike === 1 ? "teal" : undefined}>
                      {alike === 1 ? "Same" : alike === 0 ? "Different" : percent(alike)}
                    </Text>
                  )}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        ))}
      </Table>
    </Modal>
  );
}
