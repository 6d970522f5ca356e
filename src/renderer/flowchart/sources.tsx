import { Group, Text } from "@mantine/core";
import { IconFilter, IconMessage, IconPencil, IconUsers } from "@tabler/icons-react";
import type { Source } from "../../core/questions/question.ts";
import classes from "./flowchart.module.css";
import type { StepTree } from "./stepTree.ts";

const SOURCES = {
  own: { Icon: IconPencil, label: "Your own question" },
  catalog: { Icon: IconFilter, label: "From your catalog: hides what does not fit" },
  reviews: { Icon: IconMessage, label: "Learned from reviews: puts likely choices first" },
  shoppers: { Icon: IconUsers, label: "Learned from shoppers' answers: puts likely choices first" },
};

export function SourceIcon({ source }: { source: Source }) {
  const { Icon, label } = SOURCES[source];
  return <Icon size={15} role="img" title={label} />;
}

/** Says which kinds of question the flowchart holds. */
export function SourceKey({ tree }: { tree: StepTree }) {
  const sources = new Set([...tree.steps.values()].flatMap(({ question }) => question?.source ?? []));
  if (sources.size === 0) return null;
  return (
    <Group className={classes.key} gap="lg">
      {[...sources].map((source) => {
        const { Icon, label } = SOURCES[source];
        return (
          <Group key={source} gap={5} c="dimmed">
            <Icon size={14} aria-hidden />
            <Text size="xs">{label}</Text>
          </Group>
        );
      })}
    </Group>
  );
}
