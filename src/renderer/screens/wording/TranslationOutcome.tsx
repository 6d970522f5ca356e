import { Alert, List, Stack, Text } from "@mantine/core";
import { counted } from "../../../core/lib/text.ts";
import { languageName } from "../../../core/finder/languages.ts";
import type { TranslationReport } from "../../../main/usecases/translatorFile.ts";

type Rows = { count: number; rows: { row: number; text: string; reason?: string }[] };

export function TranslationOutcome({ report }: { report: TranslationReport }) {
  const { taken, added, outdated, unchanged, unmatched, refused, unreadColumns } = report;
  const facts = [
    ...taken.map(
      ({ language, count }) =>
        `${counted(count, "text")} in ${languageName(language)}${added.includes(language) ? ", which is now one of your languages" : ""}.`,
    ),
    outdated > 0 && `Marked out of date, because you have changed your words since: ${outdated}.`,
    unchanged > 0 && `The same as before: ${unchanged}.`,
  ].filter((fact) => fact !== false);
  return (
    <Stack gap="sm">
      <Alert
        color={taken.length > 0 ? "pine" : "gray"}
        title={taken.length > 0 ? "Taken, as one step that you can undo" : "There was nothing new to take"}
      >
        {facts.map((fact) => (
          <div key={fact}>{fact}</div>
        ))}
      </Alert>
      <LeftOut title={`${counted(refused.count, "text")} left out`} {...refused} />
      <LeftOut title={`${counted(unmatched.count, "row")} matched nothing in this finder`} {...unmatched} />
      {unreadColumns.length > 0 && (
        <Text size="sm">
          These columns were not read: {unreadColumns.join(", ")}. A language's column is named as in “French [fr]”.
        </Text>
      )}
    </Stack>
  );
}

function LeftOut({ title, count, rows }: Rows & { title: string }) {
  return (
    count > 0 && (
      <Alert color="yellow" title={title}>
        <List size="sm" style={{ overflowWrap: "anywhere" }}>
          {rows.map(({ row, text, reason }, index) => (
            <List.Item key={index}>
              Row {row}: “<bdi>{text.slice(0, 80)}</bdi>”. {reason}
            </List.Item>
          ))}
          {count > rows.length && <List.Item>And {count - rows.length} more.</List.Item>}
        </List>
      </Alert>
    )
  );
}
