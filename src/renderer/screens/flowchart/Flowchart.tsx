import "@xyflow/react/style.css";
import { Button } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { getBezierPath, Panel, Position, ReactFlow, ViewportPortal } from "@xyflow/react";
import { useMemo, useState } from "react";
import classes from "./chart.module.css";
import { CARD, layOut, type Placed } from "./layout.ts";
import { Minimap } from "./Minimap.tsx";
import { type Cards, CardsContext, StepCard, type StepNode } from "./StepCard.tsx";
import { useCamera } from "./useCamera.ts";
import { type Room, type Viewport, ZOOM } from "./viewport.ts";

const NODE_TYPES = { step: StepCard };
/** Only cards near the view are in the page. They come and go in bands this high, not at every frame. */
const BAND = 2 * CARD.height;

export function Flowchart({ cards }: { cards: Cards }) {
  const { ref, width, height } = useElementSize();
  return (
    <div ref={ref} className={classes.canvas}>
      {height > 0 && <Canvas cards={cards} room={{ width, height }} />}
    </div>
  );
}

function Canvas({ cards, room }: { cards: Cards; room: Room }) {
  const { frame } = cards;
  const placed = useMemo(() => layOut(frame.tree.root, frame.unfolded), [frame.tree, frame.unfolded]);
  const { first, keep, rest, lost } = useCamera(frame, placed, room);
  const [viewport, setViewport] = useState(first);
  const { top, bottom } = bandOf(viewport, room);
  const sizeOf = ({ zoom }: Viewport) => (zoom < ZOOM.names ? "small" : "full");

  const everyNode = useMemo(
    () =>
      placed.map(({ step, x, y }): StepNode => ({
        id: step.id,
        type: "step",
        position: { x, y },
        ...CARD,
        data: { step },
      })),
    [placed],
  );
  const nodes = useMemo(
    // The selected card may hold the keyboard's focus, so it stays wherever it is.
    () => everyNode.filter(({ id, position: { y } }) => id === frame.step.id || (y > top && y < bottom)),
    [everyNode, frame.step.id, top, bottom],
  );

  return (
    <CardsContext value={cards}>
      <ReactFlow
        data-cards={sizeOf(viewport)}
        nodes={nodes}
        nodeTypes={NODE_TYPES}
        defaultViewport={first}
        onMove={(_, next) => {
          keep(next);
          const band = bandOf(next, room);
          if (band.top !== top || band.bottom !== bottom || sizeOf(next) !== sizeOf(viewport)) setViewport(next);
        }}
        onMoveEnd={(_, rested) => rest(rested)}
        minZoom={ZOOM.least}
        maxZoom={ZOOM.most}
        panOnScroll
        panOnScrollSpeed={1}
        nodesDraggable={false}
        nodesFocusable={false}
        elementsSelectable={false}
        zoomOnDoubleClick={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        selectionKeyCode={null}
        panActivationKeyCode={null}
        attributionPosition="top-right"
      >
        <Branches cards={cards} placed={placed} top={top} bottom={bottom} />
        {frame.layout.minimap && <Minimap frame={frame} placed={placed} room={room} />}
        {lost && (
          <Panel position="top-center">
            <Button size="xs" onClick={() => frame.select(frame.step.id)}>
              Back to the selected step
            </Button>
          </Panel>
        )}
      </ReactFlow>
    </CardsContext>
  );
}

function bandOf({ y, zoom }: Viewport, room: Room) {
  return {
    top: BAND * (Math.floor(-y / zoom / BAND) - 1),
    bottom: BAND * (Math.ceil((room.height - y) / zoom / BAND) + 1),
  };
}

/** The lines, each as thick as its share of shoppers. One may cross the view while both its cards are far outside. */
function Branches({
  cards: { frame },
  placed,
  top,
  bottom,
}: {
  cards: Cards;
  placed: Placed[];
  top: number;
  bottom: number;
}) {
  const places = useMemo(() => new Map(placed.map((card) => [card.step, card])), [placed]);
  return (
    <ViewportPortal>
      <svg className={classes.branches} aria-hidden>
        {placed.map(({ step, parent, x, y }) => {
          const from = parent && places.get(parent);
          if (!from || Math.max(y, from.y) < top || Math.min(y, from.y) > bottom) return null;
          const [line] = getBezierPath({
            sourceX: from.x + CARD.width,
            sourceY: from.y + CARD.height / 2,
            sourcePosition: Position.Right,
            targetX: x,
            targetY: y + CARD.height / 2,
            targetPosition: Position.Left,
          });
          return (
            <path
              key={step.id}
              d={line}
              strokeWidth={1.5 + 6 * step.share}
              data-lit={frame.trail.includes(step) || undefined}
              data-greyed={frame.greyed.has(step.id) || undefined}
            />
          );
        })}
      </svg>
    </ViewportPortal>
  );
}
