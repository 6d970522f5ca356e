import { Table } from "@mantine/core";
import { counted, percent } from "../../../core/lib/text.ts";
import { Card } from "../../ui/Card.tsx";
import { DataTable } from "../../ui/DataTable.tsx";
import { ShareBar } from "./ShareBar.tsx";
import { type CaseAdvice, featureName, type CaseOverview } from "./useCases.ts";

type Props = { overview: CaseOverview; advice: CaseAdvice };

/** The dynamic weights, with the frequencies that they come from. */
export function FeatureWeights({ overview, advice: { featureWeights, cases } }: Props) {
  const isAsked = featureWeights.some(({ frequency }) => frequency > 0);
  const note =
    featureWeights.length === 0
      ? "Your products have no features to compare, so they are ranked by how often similar shoppers chose them."
      : isAsked
        ? "What this shopper asked for counts in full. Anything else counts by how many of the similar shoppers asked for it, and what none of them asked for does not count."
        : "None of the similar cases says what the shopper wanted of the product, so all features count the same. Written reviews and finder visits do say, and so do the cases that you keep.";
  const rows = featureWeights
    .filter(({ weight }) => isAsked && weight > 0)
    .toSorted((a, b) => Number(b.stated) - Number(a.stated) || b.weight - a.weight);
  return (
    <Card title="What matters when products are compared" note={note}>
      {rows.length > 0 && (
        <DataTable
          layout="fixed"
          verticalSpacing={5}
          columns={[{ label: "Feature" }, { label: "Asked for by" }, { label: "Counts", colSpan: 2 }]}
        >
          {rows.map(({ feature, stated, frequency, weight }) => (
            <Table.Tr key={feature}>
              <Table.Td>{featureName(overview, feature)}</Table.Td>
              <Table.Td c={stated ? undefined : "dimmed"}>
                {stated ? "This shopper" : `${frequency} of ${counted(cases.length, "case")}`}
              </Table.Td>
              <Table.Td>
                <ShareBar shares={[{ label: "Counts", share: weight, colour: "var(--accent)" }]} />
              </Table.Td>
              <Table.Td>{percent(weight)}</Table.Td>
            </Table.Tr>
          ))}
        </DataTable>
      )}
    </Card>
  );
}
