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
import { type CanvasSize, type Viewport, ZOOM } from "./viewport.ts";

const NODE_TYPES = { step: StepCard };
/** Only cards near the view are in the page. They come and go in bands this high, not at every frame. */
const BAND = 2 * CARD.height;

export function Flowchart({ cards }: { cards: Cards }) {
  const { ref, width, height } = useElementSize();
  return (
    <div ref={ref} className={classes.canvas}>
      {height > 0 && <Canvas cards={cards} canvas={{ width, height }} />}
    </div>
  );
}

function Canvas({ cards, canvas }: { cards: Cards; canvas: CanvasSize }) {
  const { editor } = cards;
  const placed = useMemo(() => layOut(editor.tree.root, editor.unfolded), [editor.tree, editor.unfolded]);
  const { first, keep, rest, lost } = useCamera(editor, placed, canvas);
  const [viewport, setViewport] = useState(first);
  const { top, bottom } = bandOf(viewport, canvas);
  const sizeOf = ({ zoom }: Viewport) => (zoom < ZOOM.names ? "small" : "full");

  const everyNode = useMemo(
    () =>
      placed.map(({ step, x, y, height }): StepNode => ({
        id: step.id,
        type: "step",
        position: { x, y },
        width: CARD.width,
        height,
        data: { step, isRow: height < CARD.height },
      })),
    [placed],
  );
  const nodes = useMemo(
    // The selected card may hold the keyboard's focus, so it stays wherever it is.
    () => everyNode.filter(({ id, position: { y } }) => id === editor.step.id || (y > top && y < bottom)),
    [everyNode, editor.step.id, top, bottom],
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
          const band = bandOf(next, canvas);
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
        {editor.layout.minimap && <Minimap editor={editor} placed={placed} canvas={canvas} />}
        {lost && (
          <Panel position="top-center">
            <Button size="xs" onClick={() => editor.select(editor.step.id)}>
              Back to the selected step
            </Button>
          </Panel>
        )}
      </ReactFlow>
    </CardsContext>
  );
}

function bandOf({ y, zoom }: Viewport, canvas: CanvasSize) {
  return {
    top: BAND * (Math.floor(-y / zoom / BAND) - 1),
    bottom: BAND * (Math.ceil((canvas.height - y) / zoom / BAND) + 1),
  };
}

type BranchesProps = { cards: Cards; placed: Placed[]; top: number; bottom: number };

/** The lines, each as thick as its share of shoppers. One may cross the view while both its cards are far outside. */
function Branches({ cards: { editor }, placed, top, bottom }: BranchesProps) {
  const places = useMemo(() => new Map(placed.map((card) => [card.step, card])), [placed]);
  return (
    <ViewportPortal>
      <svg className={classes.branches} aria-hidden>
        {placed.map(({ step, parent, x, y }) => {
          const from = parent && places.get(parent);
          if (!from || from.x === x || Math.max(y, from.y) < top || Math.min(y, from.y) > bottom) return null;
          const [line] = getBezierPath({
            sourceX: from.x + CARD.width,
            sourceY: from.y + from.height / 2,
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
              data-lit={editor.trail.includes(step) || undefined}
              data-greyed={editor.greyed.has(step.id) || undefined}
            />
          );
        })}
      </svg>
    </ViewportPortal>
  );
}
