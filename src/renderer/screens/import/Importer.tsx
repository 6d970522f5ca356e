import { Alert, Button, CloseButton, Group, Paper, Stack, Text, ThemeIcon } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { IconAlertCircle, IconCheck, IconFileUpload } from "@tabler/icons-react";
import { useState } from "react";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";
import { chosenFiles } from "./chosenFiles.ts";
import { CurrencyChoice } from "./CurrencyChoice.tsx";
import { FileOutcome } from "./FileOutcome.tsx";
import { ImportActions } from "./ImportActions.tsx";
import { MappingDialog } from "./MappingDialog.tsx";
import { QuestionsDialog } from "./QuestionsDialog.tsx";
import { useImport } from "./useImport.ts";

export function Importer({ large }: { large: boolean }) {
  const { state, busy, error, drop, refuse, dismiss, apply, answer, choose } = useImport();
  const [remapping, setRemapping] = useState<number>();
  const { stage, tables = [] } = state ?? {};
  const mapping = stage?.name === "mapping" ? stage.table : remapping;
  const tableOf = (file: string) => tables.findIndex(({ name }) => name === file || file.startsWith(`${name} + `));
  const remap = (file: string) => setRemapping(tableOf(file));
  const takeAsWhole = (file: string) => choose(tableOf(file), { ...state?.choices[tableOf(file)], whole: true });

  return (
    <>
      <Dropzone
        getFilesFromEvent={(event) => chosenFiles(event).catch(refuse)}
        onDrop={(files) => files.length > 0 && drop(files)}
        loading={busy}
        py={large ? 56 : "md"}
        inputProps={{ "aria-label": "Choose files" }}
      >
        <Stack align="center" gap={4}>
          {large && (
            <ThemeIcon size={56} radius="xl" variant="light" mb="xs">
              <IconFileUpload size={28} />
            </ThemeIcon>
          )}
          <Text fw={600}>Drop your shop's exports here, or click to choose them</Text>
          <Note>
            {large
              ? "All at once, just as they were exported: CSV, Excel, a Google feed, a zip or a folder."
              : "New orders, reviews and finder visits are added, and a products file updates the catalog. You see what changes first."}
          </Note>
        </Stack>
      </Dropzone>
      <Group justify="space-between" mt={-8}>
        <ImportActions onUndone={dismiss} />
        <CurrencyChoice />
      </Group>
      <ErrorAlert error={error} title="Nothing was imported" />

      {stage?.name === "refused" && (
        <Alert
          color="red"
          icon={<IconAlertCircle />}
          title="Nothing was imported"
          withCloseButton
          closeButtonLabel="Dismiss"
          onClose={dismiss}
        >
          {stage.problem}
          <Group gap="xs" mt="xs">
            {tables.map(({ name }, index) => (
              <Button key={index} size="xs" variant="default" onClick={() => setRemapping(index)}>
                Check the columns of {name}
              </Button>
            ))}
          </Group>
        </Alert>
      )}

      {stage?.name === "imported" && (
        <Paper withBorder p="md" component="section" aria-label="Import report">
          <Group justify="space-between" mb="sm">
            <Group gap="xs" role="status">
              <ThemeIcon size="sm" radius="xl">
                <IconCheck size={14} />
              </ThemeIcon>
              <Text fw={600}>{stage.report.some(({ changed }) => changed) ? "Imported" : "Already up to date"}</Text>
            </Group>
            <CloseButton aria-label="Dismiss" onClick={dismiss} />
          </Group>
          <Stack gap="sm">
            {stage.report.map((report, index) => (
              <FileOutcome
                key={index}
                report={report}
                onRemap={() => remap(report.file)}
                onWhole={() => takeAsWhole(report.file)}
              />
            ))}
          </Stack>
        </Paper>
      )}

      {stage?.name === "asking" && <QuestionsDialog questions={stage.questions} onClose={dismiss} onSave={answer} />}

      {stage?.name === "confirming" && mapping === undefined && (
        <FormDialog
          title="What these files will change"
          size={900}
          submit="Apply changes"
          submitProps={{ "data-autofocus": true }}
          onSubmit={() => apply()}
          onClose={dismiss}
        >
          {stage.report.map((report, index) => (
            <FileOutcome
              key={index}
              report={report}
              detailed
              onWhole={() => takeAsWhole(report.file)}
              onRemap={() => remap(report.file)}
            />
          ))}
        </FormDialog>
      )}

      {mapping !== undefined && tables[mapping] && (
        <MappingDialog
          key={mapping}
          table={tables[mapping]}
          onClose={() => (stage?.name === "mapping" ? dismiss() : setRemapping(undefined))}
          onSave={(choices) => {
            setRemapping(undefined);
            choose(mapping, choices);
          }}
        />
      )}
    </>
  );
}
