import { Modal, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { QueryCase } from "../../../core/cases/case.ts";
import { capitalised, percent } from "../../../core/lib/text.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { titleOf } from "./CaseSummary.tsx";
import { starsOf } from "./stars.ts";
import type { PastCase } from "./useCases.ts";

/** Without `a`, the case is set beside the shopper whom she is asking about. */
export type Pair = { a?: PastCase; b: PastCase };

const AFTERWARDS: Record<string, (past: PastCase) => string | null | undefined> = {
  "Outcome (a purchase with no rating is 4)": ({ reward }) => `${starsOf(reward)} of 5`,
  "By product": ({ bag }) =>
    bag.length > 1 ? bag.map(({ name, reward }) => `${name}: ${starsOf(reward)}`).join("\n") : "",
  Review: ({ text }) => text,
  "Steps taken": ({ steps }) => steps?.join("\n"),
};

export function CompareDialog({
  project: { id, finder },
  probe,
  pair: { a, b },
  onClose,
}: {
  project: OpenProject;
  probe: QueryCase<string>;
  pair: Pair;
  onClose: () => void;
}) {
  const json = { finder, a: a?.ref ?? probe, b: b.ref };
  const { data = [], error } = useQuery({
    queryKey: ["compared cases", id, json],
    queryFn: () => answer(projectApi.cases.compare.$post({ param: { id }, json })),
    gcTime: 0,
  });
  const afterwards = Object.entries(AFTERWARDS)
    .map(([name, read]) => ({ name, cells: [a && read(a), read(b)], alike: undefined }))
    .filter(({ cells }) => cells.some(Boolean));
  return (
    <Modal opened title="Side by side" size={900} onClose={onClose}>
      <Problem error={error} />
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
        {[...data, { title: "How it went", rows: afterwards }].map(({ title, rows }) => (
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
