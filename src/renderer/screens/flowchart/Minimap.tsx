import { Panel, useReactFlow, useViewport } from "@xyflow/react";
import { type PointerEvent, useMemo } from "react";
import type { OutlineStep } from "../../../core/publish/outline.ts";
import classes from "./chart.module.css";
import { CARD, type Placed } from "./layout.ts";
import type { EditorState } from "./useEditorState.ts";
import { boundsOf, inView, MINIMAP, type CanvasSize } from "./viewport.ts";

/**
 * The whole chart, stretched to fill its box: a large tree is fifty times as tall as it is wide, and to scale it would
 * be a hairline. It shows only while some card is out of view.
 */
export function Minimap({
  editor: { trail, greyed },
  placed,
  canvas,
}: {
  editor: EditorState;
  placed: Placed[];
  canvas: CanvasSize;
}) {
  const flow = useReactFlow();
  const viewport = useViewport();
  const { x, y, zoom } = viewport;
  const bounds = useMemo(() => boundsOf(placed), [placed]);
  const [across, down] = [MINIMAP.width / bounds.width, MINIMAP.height / bounds.height];

  const drawing = useMemo(() => {
    const blocks = (shown: (step: OutlineStep) => boolean, least: number) =>
      placed
        .filter(({ step }) => shown(step))
        .map((card) => {
          const [width, height] = [across * CARD.width, Math.max(least, down * card.height)];
          return `M${across * (card.x - bounds.x)} ${down * (card.y - bounds.y)}h${width}v${height}h${-width}z`;
        })
        .join("");
    return (
      <svg width={MINIMAP.width} height={MINIMAP.height}>
        <path d={blocks((step) => !greyed.has(step.id), 0.6)} fill="var(--strong-line)" />
        <path d={blocks((step) => greyed.has(step.id), 0.6)} fill="var(--well)" />
        <path d={blocks((step) => trail.includes(step), 2)} fill="var(--accent)" />
      </svg>
    );
  }, [placed, trail, greyed, bounds, across, down]);

  const lookAt = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const within = (at: number, size: number) => Math.min(size, Math.max(0, at));
    const centre = [within(clientX - left, MINIMAP.width) / across, within(clientY - top, MINIMAP.height) / down];
    void flow.setCenter(bounds.x + centre[0], bounds.y + centre[1], { zoom });
  };

  return (
    <Panel
      position="bottom-left"
      className={classes.minimap}
      data-idle={placed.every((card) => inView(viewport, canvas, card)) || undefined}
    >
      <div
        role="img"
        aria-label="Map of the flowchart"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          lookAt(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && lookAt(event)}
      >
        {drawing}
        <div
          className={classes.window}
          style={{
            width: (across * canvas.width) / zoom,
            height: (down * canvas.height) / zoom,
            translate: `${across * (-x / zoom - bounds.x)}px ${down * (-y / zoom - bounds.y)}px`,
          }}
        />
      </div>
    </Panel>
  );
}
