import { Button, Checkbox, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { viaText } from "../../../core/publish/outline.ts";
import { MOST_ROWS } from "../../../core/analysis/explain/allPaths.ts";
import { FIRST_SHOWN } from "../../../walk/look.ts";
import { counted } from "../../../core/lib/text.ts";
import { stepTree, trailTo } from "../../ui/stepTree.ts";
import type { Studio } from "../../ui/editor.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { download } from "./download.ts";
import { draw, MOST_DRAWN, pngOf } from "./pictureFiles.ts";
import { useErrand } from "../../ui/useAsyncAction.ts";
import { Working } from "../../ui/Working.tsx";

/** A file to download, and anything that she should know about it. */
type Made = { name: string; content: Blob; note?: string };
/** Gives `null` if she cancels. */
type Maker = () => Promise<Made | null>;

export function SharePanel({ studio: { project, view, step } }: { studio: Studio }) {
  const { title, madeUp } = view.bundle;
  const request = { param: { id: project.id }, query: { finder: project.finder } };
  const [branchOnly, setBranchOnly] = useState(false);
  const atStart = step.id === view.outline.id;

  const preview = async (): Promise<Made> => {
    const { html } = await answer(projectApi.insight.preview.$get(request));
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
  const svg = async (): Promise<Made> => ({
    name: `${title} flowchart.svg`,
    content: new Blob([drawing().svg], { type: "image/svg+xml" }),
  });
  const png = async (): Promise<Made> => ({ name: `${title} flowchart.png`, content: await pngOf(drawing()) });
  const paths = async (): Promise<Made | null> => {
    const sheet = (await answer(projectApi.insight.paths.$get(request)))?.result;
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
      <Text size="sm" c="dimmed">
        Files for colleagues to look over before you publish. They need no Asktree.
      </Text>
      <Offer title="Clickable preview" makers={{ "Download the preview": preview }}>
        One file that opens in any browser. It counts no visits, and has no cart or sign-up form. Product pictures load
        from your shop.
      </Offer>
      <Offer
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
      </Offer>
      <Offer title="All paths" makers={{ "Download the spreadsheet": paths }}>
        A row for each combination of answers, with its first {FIRST_SHOWN} products. Where shoppers tick boxes, it
        lists each box alone, and none. Past {counted(MOST_ROWS, "row")}, it has one for each branch instead.
      </Offer>
    </Stack>
  );
}

type OfferProps = {
  title: string;
  makers: Record<string, Maker>;
  option?: ReactNode;
  children: ReactNode;
};

function Offer({ title, makers, option, children }: OfferProps) {
  const { working, result, error, run } = useErrand<string>();
  const save = (make: Maker) =>
    run(async () => {
      // Drawing holds the page up, so first let it show that it is working.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const made = await make();
      if (!made) return "Cancelled.";
      const { name, content, note = "" } = made;
      download(name, content);
      return `Made “${name}”. ${note}`;
    });
  return (
    <Paper component="section" withBorder p="sm" aria-label={title}>
      <Stack gap={8}>
        <Title order={3} fz="sm">
          {title}
        </Title>
        <Text size="xs" c="dimmed">
          {children}
        </Text>
        {option}
        <Group gap="xs">
          {Object.entries(makers).map(([label, make]) => (
            <Button
              key={label}
              variant="default"
              size="xs"
              leftSection={<IconDownload size={14} />}
              onClick={() => save(make)}
            >
              {label}
            </Button>
          ))}
        </Group>
        {working && <Working>Making the file</Working>}
        {!working && result && (
          <Text size="xs" role="status">
            {result}
          </Text>
        )}
        <Problem error={error} />
      </Stack>
    </Paper>
  );
}
