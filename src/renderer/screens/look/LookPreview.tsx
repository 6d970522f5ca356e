import { Group, NativeSelect, SegmentedControl, Text } from "@mantine/core";
import { useState } from "react";
import { languageName } from "../../../core/finder/languages.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import type { Reply } from "../../../walk/walk.ts";
import { useCompanions } from "../../ui/useCompanions.ts";
import { LiveFinder } from "../../ui/LiveFinder.tsx";
import type { OpenProject } from "../../ui/openProject.ts";
import classes from "./look.module.css";

type Props = { project: OpenProject; bundle: Bundle; language?: string; onLanguage: (language: string) => void };

export function LookPreview({ project, bundle, language, onLanguage }: Props) {
  const [device, setDevice] = useState("Desktop");
  const [replies, setReplies] = useState<Reply[]>([]);
  const whole = useCompanions(project, bundle);
  const { languages = [] } = bundle;

  return (
    <section className={classes.preview} aria-label="Preview">
      <Group gap="xs">
        <Text size="sm" c="dimmed" mr="auto">
          This is the finder that your shoppers get. Try it.
        </Text>
        {languages.length > 1 && (
          <NativeSelect
            aria-label="Language"
            data={languages.map((value) => ({ value, label: languageName(value) }))}
            value={language}
            onChange={({ target }) => onLanguage(target.value)}
          />
        )}
        <SegmentedControl aria-label="Device" data={["Desktop", "Phone"]} value={device} onChange={setDevice} />
      </Group>
      <div className={classes.device} data-device={device}>
        <LiveFinder bundle={whole} replies={replies} language={language} onChange={setReplies} />
      </div>
    </section>
  );
}
