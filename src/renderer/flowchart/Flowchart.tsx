import { Background, Controls, type Edge, ReactFlow, useReactFlow } from "@xyflow/react";
import { type RefObject, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import "@xyflow/react/style.css";
import type { Frame } from "./useStudio.ts";
import classes from "./flowchart.module.css";
import { CARD, layOut, type Placed } from "./layout.ts";
import { StepCard, type StepActions, type StepNode } from "./StepCard.tsx";

const NODE_TYPES = { step: StepCard };
const FIT = { padding: "16px", maxZoom: 1 } as const;
const READABLE = { ...FIT, minZoom: 0.75 };
const MARGIN = 28;

export function Flowchart({ frame: studio }: { frame: Frame }) {
  const {
    view: { bundle, outline, shoppers },
    unfolded,
  } = studio;
  const path = studio.trail.map(({ step }) => step);
  const onTry: StepActions["onTry"] = ({ id }) => studio.select(id);
  const onReword = (id: string) => {
    studio.select(id);
    studio.open("words");
  };
  const frame = useRef<HTMLDivElement>(null);
  const [toggled, setToggled] = useState<{ step: string }>();
  const placed = useMemo(() => layOut(outline, unfolded), [outline, unfolded]);
  const pictures = useMemo(() => new Map(bundle.products.map(({ id, image }) => [id, image])), [bundle]);
  const toggle = (step: string) => {
    (unfolded.has(step) ? studio.fold : studio.unfold)([step]);
    setToggled({ step });
  };

  const nodes = placed.map(({ step, x, y }): StepNode => ({
    id: String(step.step),
    type: "step",
    position: { x, y },
    ...CARD,
    data: {
      step,
      pictures,
      counting: shoppers > 0 ? "shoppers" : "products",
      unfolded: unfolded.has(step.id),
      lit: path.includes(step.step),
      current: path.at(-1) === step.step,
      onToggle: toggle,
      onTry,
      onReword,
    },
  }));
  const edges = placed.flatMap(({ step, parent }): Edge[] => {
    if (!parent) return [];
    const lit = path.includes(step.step);
    const style = {
      stroke: lit ? "var(--mantine-color-pine-7)" : "var(--strong-line)",
      strokeWidth: 1.5 + 6 * step.share,
    };
    return [{ id: `to-${step.step}`, source: String(parent.step), target: String(step.step), style }];
  });

  return (
    <div ref={frame} className={classes.canvas}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        fitView
        fitViewOptions={READABLE}
        minZoom={0.15}
        maxZoom={1.6}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        zoomOnDoubleClick={false}
      >
        <Background color="var(--line)" gap={20} />
        <Controls showInteractive={false} fitViewOptions={FIT} />
        <KeepInView frame={frame} cause={path.join()} cards={placed.filter(({ step }) => step.step === path.at(-1))} />
        <KeepInView
          frame={frame}
          cause={toggled}
          cards={placed.filter(({ step, parent }) => toggled && [step.id, parent?.id].includes(toggled.step))}
        />
      </ReactFlow>
    </div>
  );
}

/** Whenever `cause` changes, pans as little as it takes to bring the cards into view. */
function KeepInView({
  frame,
  cause,
  cards,
}: {
  frame: RefObject<HTMLElement | null>;
  cause: unknown;
  cards: Placed[];
}) {
  const flow = useReactFlow();
  const seen = useRef(cause);
  const pan = useEffectEvent(() => {
    if (!frame.current || cards.length === 0) return;
    const { x, y, zoom } = flow.getViewport();
    const shift = (offset: number, starts: number[], size: number, room: number) => {
      const least = MARGIN - zoom * Math.min(...starts);
      const most = room - MARGIN - zoom * (Math.max(...starts) + size);
      return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, offset));
    };
    const viewport = {
      x: shift(
        x,
        cards.map((card) => card.x),
        CARD.width,
        frame.current.clientWidth,
      ),
      y: shift(
        y,
        cards.map((card) => card.y),
        CARD.height,
        frame.current.clientHeight,
      ),
      zoom,
    };
    void flow.setViewport(viewport, { duration: 250, interpolate: "linear" });
  });
  useEffect(() => {
    if (seen.current !== cause) pan();
    seen.current = cause;
  }, [cause]);
  return null;
}
