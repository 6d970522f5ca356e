import { Button, Group, Modal, NativeSelect, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconDeviceDesktop, IconDeviceMobile } from "@tabler/icons-react";
import { languageName } from "../../../core/finder/languages.ts";
import { SimilarCasesLink } from "../cases/SimilarCasesLink.tsx";
import { useCompanions } from "../../ui/useCompanions.ts";
import { ReplayShopper } from "../insight/ReplayShopper.tsx";
import classes from "./flowchart.module.css";
import { LiveFinder } from "../../ui/LiveFinder.tsx";
import type { Studio } from "../../ui/editor.ts";
import { useKept } from "../../ui/useSessionState.ts";

/** The panel is as wide as a phone. A desktop needs a dialog. */
export function Preview({ studio }: { studio: Studio }) {
  const { project, view, replies, goTo } = studio;
  const bundle = useCompanions(project, view.bundle);
  const [desktop, { open, close }] = useDisclosure();
  const [chosen, setChosen] = useKept(project, "language", () => "");
  const [replaying, setReplaying] = useKept(project, "replaying", () => false);
  const { languages = [] } = bundle;
  const language = languages.find((tag) => tag === chosen) ?? languages.at(0);

  const finder = <LiveFinder bundle={bundle} replies={replies} language={language} onChange={goTo} />;
  return (
    <Stack gap="sm">
      <Group gap="xs" justify="space-between">
        <Button.Group>
          <Button size="xs" variant="light" aria-pressed={!desktop} leftSection={<IconDeviceMobile size={15} />}>
            Phone
          </Button>
          <Button
            size="xs"
            variant="subtle"
            color="gray"
            aria-haspopup="dialog"
            leftSection={<IconDeviceDesktop size={15} />}
            onClick={open}
          >
            Desktop
          </Button>
        </Button.Group>
        {view.shoppers > 0 && (
          <Button
            size="xs"
            px={10}
            variant={replaying ? "light" : "default"}
            aria-expanded={replaying}
            onClick={() => setReplaying(!replaying)}
          >
            Replay a shopper
          </Button>
        )}
        {languages.length > 1 && (
          <NativeSelect
            size="xs"
            aria-label="Language"
            data={languages.map((value) => ({ value, label: languageName(value) }))}
            value={language}
            onChange={({ target }) => setChosen(target.value)}
          />
        )}
      </Group>
      {replaying && <ReplayShopper studio={studio} />}
      {!desktop && <div className={classes.device}>{finder}</div>}
      <SimilarCasesLink studio={studio} />
      <Modal opened={desktop} title="On a desktop" size={1100} centered={false} onClose={close}>
        {desktop && <div className={classes.device}>{finder}</div>}
      </Modal>
    </Stack>
  );
}
