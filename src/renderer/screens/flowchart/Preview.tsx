import { Button, Group, Modal, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconDeviceDesktop, IconDeviceMobile, IconUsers } from "@tabler/icons-react";
import type { Editor } from "../../ui/editor.ts";
import { LiveFinder, PreviewLanguage } from "../../ui/LiveFinder.tsx";
import { useProject } from "../../ui/project.ts";
import { navigate } from "../../ui/route.ts";
import { useCompanions } from "../../ui/useCompanions.ts";
import { useSessionState } from "../../ui/useSessionState.ts";
import { useActiveCase } from "../cases/activeCase.ts";
import { ReplayShopper } from "../insight/ReplayShopper.tsx";
import classes from "./flowchart.module.css";

/** The panel is as wide as a phone. A desktop needs a dialog. */
export function Preview({ editor }: { editor: Editor }) {
  const { view, replies, goTo } = editor;
  const bundle = useCompanions(view.bundle);
  const [desktop, { open, close }] = useDisclosure();
  const [chosen, setChosen] = useSessionState("language", () => "");
  const [replaying, setReplaying] = useSessionState("replaying", () => false);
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
        <PreviewLanguage size="xs" bundle={bundle} value={language} onPick={setChosen} />
      </Group>
      {replaying && <ReplayShopper editor={editor} />}
      {!desktop && <div className={classes.device}>{finder}</div>}
      <SimilarCasesLink editor={editor} />
      <Modal opened={desktop} title="On a desktop" size={1100} centered={false} onClose={close}>
        {desktop && <div className={classes.device}>{finder}</div>}
      </Modal>
    </Stack>
  );
}

/** Opens the Cases screen with the wishes of the shopper on the selected step. */
function SimilarCasesLink({ editor: { replies } }: { editor: Editor }) {
  const project = useProject();
  const [, setActive] = useActiveCase();
  function open(): void {
    setActive({ replies, item: 0, origin: "a step of the flowchart" });
    navigate("projects", project.id, "cases");
  }
  return (
    <Button variant="subtle" size="xs" leftSection={<IconUsers size={15} />} onClick={open}>
      What did shoppers like this one choose?
    </Button>
  );
}
