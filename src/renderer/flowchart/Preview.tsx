import { Button, Group, Modal, NativeSelect, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconDeviceDesktop, IconDeviceMobile } from "@tabler/icons-react";
import { useMemo } from "react";
import { replyText } from "../../core/finder/outline.ts";
import { wordsOn } from "../../walk/words.ts";
import { SimilarCasesLink } from "../cases/SimilarCasesLink.tsx";
import { useCompanions } from "../cases/useCompanions.ts";
import { ReplayShopper } from "../insight/ReplayShopper.tsx";
import classes from "./flowchart.module.css";
import { LiveFinder } from "./LiveFinder.tsx";
import type { Studio } from "./studio.ts";
import { useKept } from "./useKept.ts";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

/** The panel is as wide as a phone. A desktop needs a dialog. */
export function Preview({ studio }: { studio: Studio }) {
  const { project, view, replies, position, goTo } = studio;
  const companions = useCompanions(project);
  const bundle = useMemo(() => ({ ...view.bundle, companions }), [view.bundle, companions]);
  const [desktop, { open, close }] = useDisclosure();
  const [chosen, setChosen] = useKept(project, "language", () => "");
  const { languages = [] } = bundle;
  const language = languages.find((tag) => tag === chosen) ?? languages.at(0);

  const finder = <LiveFinder key={language} bundle={bundle} replies={replies} language={language} onChange={goTo} />;
  return (
    <Stack gap="sm">
      <Group gap="xs" justify="space-between" wrap="nowrap">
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
        {languages.length > 1 && (
          <NativeSelect
            size="xs"
            aria-label="Language"
            data={languages.map((value) => ({ value, label: LANGUAGES.of(value) ?? value }))}
            value={language}
            onChange={({ target }) => setChosen(target.value)}
          />
        )}
      </Group>
      <ReplayShopper studio={studio} />
      {position.turns.length > 0 && (
        <div className={classes.replies} role="group" aria-label="Answers so far">
          {position.turns.map((turn, index, turns) => (
            <Text key={index} size="xs" c="dimmed">
              {wordsOn(bundle, turn.screen, turns.slice(0, index)).text}{" "}
              <Text span inherit fw={600} c="var(--mantine-color-text)">
                {replyText(bundle, turn)}
              </Text>
            </Text>
          ))}
        </div>
      )}
      {!desktop && <div className={classes.device}>{finder}</div>}
      <SimilarCasesLink studio={studio} />
      <Modal opened={desktop} title="On a desktop" size={1100} centered={false} onClose={close}>
        {desktop && <div className={classes.device}>{finder}</div>}
      </Modal>
    </Stack>
  );
}
