import { Alert, Badge, Group, List, Text } from "@mantine/core";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { FileReport } from "../../../main/usecases/importFiles.ts";
import { RowButton } from "../../ui/buttons.tsx";

const CHANGES = [
  { key: "added", word: "new", heading: "New", color: "teal" },
  { key: "changed", word: "changed", heading: "Changed", color: "blue" },
  { key: "gone", word: "gone", heading: "Gone", color: "red" },
] as const;

type Props = {
  report: FileReport;
  detailed?: boolean;
  onRemap?: () => void;
  onWhole: () => void;
};

/** What was read from one file, what it changes, and what was skipped. */
export function FileOutcome({ report, detailed, onRemap, onWhole }: Props) {
  const { file, role, layout, rows, kept, changes, unlisted, notes } = report;
  const [showsColumns, setShowsColumns] = useState(false);
  const present = CHANGES.filter(({ key }) => changes[key].count > 0);
  const lines = [
    ...present.flatMap(({ key, heading }) => {
      const { count, examples } = changes[key];
      return detailed && examples.length > 0
        ? `${heading}: ${examples.join(", ")}${count > examples.length ? " and more" : ""}.`
        : [];
    }),
    ...(role === "products" && changes.gone.count > 0
      ? ["Products that are gone are no longer shown, but their sales still count."]
      : []),
    ...notes,
    ...(showsColumns ? report.leftOut : []),
  ];

  return (
    <div>
      <Group justify="space-between" wrap="nowrap" align="start">
        <Group gap="xs" miw={0}>
          <Text size="sm" style={{ overflowWrap: "anywhere" }}>
            <b>{counted(kept, role.slice(0, -1))}</b> from {!layout?.live && `${counted(rows, "row")} of `}
            {file}
            {layout?.format && layout.format.toLowerCase() !== role && ` (${layout.format})`}
          </Text>
          {present.map(({ key, word, color }) => (
            <Badge key={key} variant="dot" color={color} fw={500}>
              {changes[key].count.toLocaleString("en")} {word}
            </Badge>
          ))}
        </Group>
        <Group gap={4} wrap="nowrap" flex="none">
          {report.leftOut.length > 0 && (
            <RowButton aria-expanded={showsColumns} onClick={() => setShowsColumns(!showsColumns)}>
              What is left out
            </RowButton>
          )}
          {layout && onRemap && <RowButton onClick={onRemap}>Change columns</RowButton>}
        </Group>
      </Group>
      {unlisted && (
        <Alert color="yellow" py="xs" my="xs">
          <Group justify="space-between" wrap="nowrap">
            <Text size="sm">
              Not listed here, and kept on sale: {counted(unlisted.count, "product")}, such as {unlisted.examples[0]}.
            </Text>
            <RowButton variant="default" flex="none" onClick={onWhole}>
              This is my whole catalog: hide the rest
            </RowButton>
          </Group>
        </Alert>
      )}
      {lines.length > 0 && (
        <List size="sm" c="dimmed" mt={2}>
          {lines.map((line) => (
            <List.Item key={line}>{line}</List.Item>
          ))}
        </List>
      )}
    </div>
  );
}
