import "../../widget/index.ts";
import { ActionIcon, Group, Text, Title } from "@mantine/core";
import { IconPencil } from "@tabler/icons-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { replyText } from "../../core/finder/outline.ts";
import type { Bundle } from "../../walk/bundle.ts";
import { type Position, type Reply } from "../../walk/walk.ts";
import { wordsOn } from "../../walk/words.ts";
import type { FinderElement } from "../../widget/finderElement.ts";
import classes from "./flowchart.module.css";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "asktree-finder": RefAttributes<FinderElement>;
    }
  }
}

type Props = {
  bundle: Bundle;
  replies: Reply[];
  position: Position;
  onChange: (replies: Reply[]) => void;
  onReword: (question: number) => void;
};

/** The widget that ships, on the bundle that ships. */
export function Preview({ bundle, replies, position: { turns, pending }, onChange, onReword }: Props) {
  const widget = useRef<FinderElement>(null);
  const changed = useEffectEvent(onChange);
  const asking = pending.at(0);

  useEffect(() => widget.current?.show(bundle, replies), [bundle, replies]);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    widget.current?.addEventListener("asktree-change", ({ detail }) => changed(detail.replies), { signal });
    // A product's link leads to the shop, and must not take the app with it.
    widget.current?.addEventListener(
      "click",
      (event) => event.composedPath()[0] instanceof HTMLAnchorElement && event.preventDefault(),
      { signal },
    );
    return () => listening.abort();
  }, []);

  return (
    <section className={classes.preview} aria-label="Preview">
      <Group className={classes.toolbar} justify="space-between">
        <div>
          <Title order={2} fz="sm">
            Try it as a shopper
          </Title>
          <Text size="xs" c="dimmed">
            Your path lights up in the flowchart
          </Text>
        </div>
        {asking && (
          <ActionIcon
            variant="default"
            size={30}
            aria-label="Reword this question"
            title="Reword this question"
            onClick={() => onReword(asking.question)}
          >
            <IconPencil size={15} />
          </ActionIcon>
        )}
      </Group>
      <div className={classes.widget}>
        <asktree-finder ref={widget} />
      </div>
      {turns.length > 0 && (
        <div className={classes.replies}>
          {turns.map((turn, index) => (
            <Text key={index} size="xs" c="dimmed" py={1}>
              {wordsOn(bundle, turn.screen, turns.slice(0, index)).text}{" "}
              <Text span inherit fw={600} c="var(--mantine-color-text)">
                {replyText(bundle, turn)}
              </Text>
            </Text>
          ))}
        </div>
      )}
    </section>
  );
}
