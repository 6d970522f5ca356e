import { Alert, Button, Group, List, Select, Stack, TextInput } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import { useState } from "react";
import { kilobytes } from "../../../core/lib/text.ts";
import { slugOf } from "../../../core/publish/export/slug.ts";
import type { Target } from "../../../core/publish/export/targets.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { PathDialog } from "../../ui/PathDialog.tsx";
import { useProject } from "../../ui/project.ts";
import { Strong } from "../../ui/text.ts";
import { type SavedExportChoice, type ExportOutcome, useExporting } from "./useExport.ts";

const FEW_FILES = 6;

type Props = { choice: SavedExportChoice; to: Target; version?: string; onVersion: (name?: string) => void };

export function SaveFiles({ choice, to, version, onVersion }: Props) {
  const { summary } = useProject();
  const usual = summary.exportFolder + slugOf(choice.finder) + (to === "folder" ? "" : ` (${to})`);
  const [folder, setFolder] = useState(choice.folders?.[to] ?? usual);
  const [choosing, setChoosing] = useState(false);
  const exporting = useExporting();

  return (
    <Stack gap="sm">
      {choice.versions.length > 0 && (
        <Select
          label="Version"
          maw={320}
          placeholder="The finder as it is now"
          clearable
          clearButtonProps={{ "aria-label": "Export the finder as it is now" }}
          data={choice.versions}
          value={version ?? null}
          onChange={(name) => {
            exporting.reset();
            onVersion(name ?? undefined);
          }}
        />
      )}
      <Form onSubmit={() => exporting.mutate({ to, folder, version })}>
        <Group gap="xs" align="flex-end">
          <TextInput label="Folder" flex={1} value={folder} onChange={(event) => setFolder(event.target.value)} />
          <Button variant="default" onClick={() => setChoosing(true)}>
            Choose…
          </Button>
          <Button type="submit" disabled={!folder.trim()} loading={exporting.isPending}>
            Export finder
          </Button>
        </Group>
      </Form>
      <ErrorAlert error={exporting.error} title="Nothing was exported" />
      {exporting.data && <Outcome {...exporting.data} />}
      {choosing && (
        <PathDialog
          purpose="folder"
          folder={summary.folder}
          onChosen={(path) => {
            setFolder(path);
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </Stack>
  );
}

function Outcome({ folder, files, removed, warnings, linksLeadNowhere }: ExportOutcome) {
  const updated = files.some(({ changed }) => !changed);
  const listed = files.filter(({ changed }) => changed);
  return (
    <Alert icon={<IconCheck />} title="Exported">
      The files are in {folder}.{" "}
      {files.some(({ name }) => name === "index.html") && "To try the finder, open index.html there. "}
      {updated &&
        (listed.length > 0 ? "Only these differ from the last export:" : "None differs from the last export.")}
      <FileList items={listed.map(({ name, gzipped }) => `${name}: ${kilobytes(gzipped)}`)} />
      {removed.length > 0 && "No longer needed, and removed from the folder:"}
      <FileList items={removed} />
      {warnings.map((warning) => (
        <Strong key={warning} mt={4}>
          {warning}
        </Strong>
      ))}
      {linksLeadNowhere && (
        <Strong mt={4}>
          Product links will lead nowhere until you give your shop's address above and export again.
        </Strong>
      )}
    </Alert>
  );
}

/** A large finder has a hundred files, which would push the warnings and the steps out of sight. */
function FileList({ items }: { items: string[] }) {
  if (items.length === 0) return null;
  const list = (
    <List size="sm" my={4} style={{ columns: "260px" }}>
      {items.map((item) => (
        <List.Item key={item}>{item}</List.Item>
      ))}
    </List>
  );
  if (items.length <= FEW_FILES) return list;
  return (
    <details style={{ marginBlock: 4 }}>
      <summary style={{ cursor: "pointer" }}>{items.length} files</summary>
      {list}
    </details>
  );
}
