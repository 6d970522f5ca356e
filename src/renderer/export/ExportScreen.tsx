import {
  Alert,
  Button,
  Code,
  Container,
  CopyButton,
  Group,
  List,
  Paper,
  Stack,
  Text,
  TextInput,
  Title,
} from "@mantine/core";
import { IconCheck, IconCopy } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { kilobytes } from "../../core/text.ts";
import { type OpenProject, useFinder } from "../project/openProject.ts";
import { StaleNotice } from "../project/StaleNotice.tsx";
import { answer, projectApi } from "../shell/api.ts";
import { PathDialog } from "../shell/PathDialog.tsx";
import { Problem } from "../shell/Problem.tsx";

export function ExportScreen({ project }: { project: OpenProject }) {
  const { id, finder, summary } = project;
  // Each finder has a folder of its own, here and on her site.
  const slug =
    finder
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "finder";
  const snippet = `<script src="/${slug}/asktree.js" defer></script>\n<asktree-finder src="/${slug}/finder.js"></asktree-finder>`;
  const [folder, setFolder] = useState(summary.exportFolder + slug);
  const [choosing, setChoosing] = useState(false);
  const exporting = useMutation({
    mutationFn: () => answer(projectApi.export.$post({ param: { id }, json: { finder, folder } })),
  });
  const stale = useFinder(project).data?.stale;

  return (
    <Container size={780} py="xl">
      <Stack>
        <div>
          <Title order={2} fz={24}>
            Put the finder on your site
          </Title>
          <Text c="dimmed" size="sm">
            It is three small files, with no server to run. They hold your questions and your available products, and no
            shopper's record, review or cost.
          </Text>
        </div>
        {stale && <StaleNotice project={project} />}
        <Paper withBorder p="lg">
          <Stack gap="sm">
            <Title order={3} fz="md">
              1. Save the files
            </Title>
            <Group gap="xs" align="flex-end">
              <TextInput label="Folder" flex={1} value={folder} onChange={(event) => setFolder(event.target.value)} />
              <Button variant="default" onClick={() => setChoosing(true)}>
                Choose…
              </Button>
              <Button disabled={!folder.trim()} loading={exporting.isPending} onClick={() => exporting.mutate()}>
                Export finder
              </Button>
            </Group>
            <Problem error={exporting.error} title="Nothing was exported" />
            {exporting.data && (
              <Alert icon={<IconCheck />} title="Exported" styles={{ message: { overflowWrap: "anywhere" } }}>
                To try it, open <b>index.html</b> in {exporting.data.folder}. It works without the internet.
                <List size="sm" mt={4}>
                  {exporting.data.files.map(({ name, gzipped }) => (
                    <List.Item key={name}>
                      {name}: {kilobytes(gzipped)} compressed
                    </List.Item>
                  ))}
                </List>
              </Alert>
            )}
          </Stack>
        </Paper>
        <Paper withBorder p="lg">
          <Stack gap="sm" align="flex-start">
            <Title order={3} fz="md">
              2. Add it to a page
            </Title>
            <Text size="sm">
              Upload the files to a folder named <Code>{slug}</Code> on your site. Then link to that folder, or paste
              these two lines where the finder should appear.
            </Text>
            <Code block w="100%">
              {snippet}
            </Code>
            <CopyButton value={snippet}>
              {({ copied, copy }) => (
                <Button
                  variant="default"
                  size="xs"
                  leftSection={copied ? <IconCheck size={15} /> : <IconCopy size={15} />}
                  onClick={copy}
                >
                  {copied ? "Copied" : "Copy"}
                </Button>
              )}
            </CopyButton>
          </Stack>
        </Paper>
      </Stack>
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
    </Container>
  );
}
