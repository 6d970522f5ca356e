import { Button, Checkbox, Group, Paper, Stack, Text } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { MOST_ROWS } from "../../../core/analysis/explain/allPaths.ts";
import { counted } from "../../../core/lib/text.ts";
import { viaText } from "../../../core/publish/outline.ts";
import { FIRST_SHOWN } from "../../../walk/look.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { BusyNote } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { stepTree, trailTo } from "../../ui/stepTree.ts";
import { Heading, Hint, Note } from "../../ui/text.ts";
import { READ_ONLY, useAsyncAction } from "../../ui/useAsyncAction.ts";
import { draw, MOST_DRAWN, pngOf } from "./pictureFiles.ts";

/** A file to download, and a note to show about it. */
type DownloadFile = { name: string; content: Blob; note?: string };
/** Gives `null` if it is cancelled. */
type FileMaker = () => Promise<DownloadFile | null>;

export function SharePanel({ editor: { view, step } }: { editor: Editor }) {
  const project = useProject();
  const { title, madeUp } = view.bundle;
  const request = { param: { id: project.id }, query: { finder: project.finder } };
  const [branchOnly, setBranchOnly] = useState(false);
  const atStart = step.id === view.outline.id;

  const preview = async (): Promise<DownloadFile> => {
    const { html } = await fetchJson(projectApi.insight.preview.$get(request));
    return { name: `${title} preview.html`, content: new Blob([html], { type: "text/html" }) };
  };
  const drawing = () => {
    const from = branchOnly ? step : view.outline;
    const trail = trailTo(stepTree(view.outline), from).slice(1).map(viaText);
    return draw(from, {
      title: [title, ...trail].join(" › "),
      note: `Each card has the answers that lead to it, the first products for a typical shopper there, and the next question.${madeUp ? " This shop is made up." : ""}`,
    });
  };
  const svg = async (): Promise<DownloadFile> => ({
    name: `${title} flowchart.svg`,
    content: new Blob([drawing().svg], { type: "image/svg+xml" }),
  });
  const png = async (): Promise<DownloadFile> => ({ name: `${title} flowchart.png`, content: await pngOf(drawing()) });
  const paths = async (): Promise<DownloadFile | null> => {
    const sheet = (await fetchJson(projectApi.insight.paths.$get(request)))?.result;
    if (!sheet) return null;
    const rows = counted(sheet.paths, "row");
    return {
      name: `${title} paths.csv`,
      content: new Blob([sheet.csv], { type: "text/csv" }),
      note:
        sheet.by === "answer"
          ? `It has ${rows}.`
          : `There were too many combinations, so its ${rows} follow the flowchart's branches.`,
    };
  };

  return (
    <Stack gap="sm">
      <Note>Files for colleagues to look over before you publish. They need no Asktree.</Note>
      <DownloadCard title="Clickable preview" makers={{ "Download the preview": preview }}>
        One file that opens in any browser. It counts no visits, and has no cart or sign-up form. Product pictures load
        from your shop.
      </DownloadCard>
      <DownloadCard
        title="Flowchart"
        makers={{ "Download SVG": svg, "Download PNG": png }}
        option={
          !atStart && (
            <Checkbox
              size="xs"
              label="Only the selected step and what follows it"
              checked={branchOnly}
              onChange={({ target }) => setBranchOnly(target.checked)}
            />
          )
        }
      >
        Every step, unfolded. SVG holds up to {counted(MOST_DRAWN, "step")}; PNG, about 100 endings.
      </DownloadCard>
      <DownloadCard title="All paths" makers={{ "Download the spreadsheet": paths }}>
        A row for each combination of answers, with its first {FIRST_SHOWN} products. Where shoppers tick boxes, it
        lists each box alone, and none. Past {counted(MOST_ROWS, "row")}, it has one for each branch instead.
      </DownloadCard>
    </Stack>
  );
}

type DownloadCardProps = {
  title: string;
  makers: Record<string, FileMaker>;
  option?: ReactNode;
  children: ReactNode;
};

function DownloadCard({ title, makers, option, children }: DownloadCardProps) {
  const saving = useAsyncAction(async (make: FileMaker) => {
    // Drawing holds the page up, so first let it show that it is working.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const made = await make();
    if (!made) return "Cancelled.";
    const { name, content, note = "" } = made;
    download(name, content);
    return `Made “${name}”. ${note}`;
  }, READ_ONLY);
  return (
    <Paper component="section" withBorder p="sm" aria-label={title}>
      <Stack gap={8}>
        <Heading>{title}</Heading>
        <Hint>{children}</Hint>
        {option}
        <Group gap="xs">
          {Object.entries(makers).map(([label, make]) => (
            <Button
              key={label}
              variant="default"
              size="xs"
              leftSection={<IconDownload size={14} />}
              onClick={() => saving.mutate(make)}
            >
              {label}
            </Button>
          ))}
        </Group>
        {saving.isPending && <BusyNote>Making the file</BusyNote>}
        {saving.data && (
          <Text size="xs" role="status">
            {saving.data}
          </Text>
        )}
        <ErrorAlert error={saving.error} />
      </Stack>
    </Paper>
  );
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
