import { shallowEqual, useReducedMotion } from "@mantine/hooks";
import { useReactFlow } from "@xyflow/react";
import { useLayoutEffect, useRef, useState } from "react";
import { useProject } from "../../ui/project.ts";
import { sessionValue } from "../../ui/useSessionState.ts";
import { type Placed, runOf } from "./layout.ts";
import type { EditorState } from "./useEditorState.ts";
import { type CanvasSize, fit, follow, inView, reveal, type Viewport, ZOOM } from "./viewport.ts";

/** The viewport, with where the selected card was, so that it can be found again in another layout. */
type SavedViewport = { viewport: Viewport; step: string; card: { x: number; y: number } };

/** As much of the chart as can be read, with the start and the busiest card that fits beside it in full. */
function overview(canvas: CanvasSize, placed: Placed[]): Viewport {
  const viewport = fit(canvas, placed, ZOOM.readable);
  const start = runOf(placed[0].step);
  const cards = (start.at(-1)?.branches ?? [])
    .toSorted((a, b) => b.share - a.share)
    .map((branch) => new Set([...start, ...runOf(branch)]))
    .map((steps) => placed.filter(({ step }) => steps.has(step)))
    .find((pair) => fit(canvas, pair, 0).zoom >= viewport.zoom);
  return cards ? reveal(viewport, canvas, cards) : viewport;
}

/**
 * Decides what the chart shows. When the layout changes, the selected card stays still; then the view
 * glides to what was requested, and never rests on empty space.
 */
export function useCamera({ step, cameraRequest }: EditorState, placed: Placed[], canvas: CanvasSize) {
  const flow = useReactFlow();
  const duration = useReducedMotion() ? 0 : 220;
  const cardOf = (id: string | undefined) => placed.find((card) => card.step.id === id);
  const selected = cardOf(step.id) ?? placed[0];
  const empty = (viewport: Viewport) => !placed.some((card) => inView(viewport, canvas, card));

  const savedViewport = sessionValue<SavedViewport>(useProject(), "viewport");
  const [lost, setLost] = useState(false);
  const [first] = useState(() => {
    const spot = savedViewport.read();
    const card = cardOf(spot?.step);
    const viewport = spot && card ? follow(spot.viewport, spot.card, card) : overview(canvas, placed);
    return card === selected && !empty(viewport) ? viewport : reveal(viewport, canvas, [selected]);
  });
  const keep = (viewport: Viewport) =>
    savedViewport.write({ viewport, step: step.id, card: { x: selected.x, y: selected.y } });

  const now = { placed, cameraRequest, step: step.id, canvas: `${canvas.width} by ${canvas.height}` };
  const last = useRef(now);
  const glide = useRef({ to: first, until: 0 });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    if (shallowEqual(before, now)) return;
    const requested = before.cameraRequest === cameraRequest ? undefined : cameraRequest;
    const subject = cardOf(requested?.step) ?? selected;

    // A change that comes during a glide goes on from where that was heading.
    let viewport = performance.now() < glide.current.until ? glide.current.to : flow.getViewport();
    const seen = before.placed.filter((card) => inView(viewport, canvas, card) && cardOf(card.step.id));
    const anchor = seen.find((card) => card.step.id === subject.step.id) ?? seen.at(0);
    if (anchor) viewport = follow(viewport, anchor, cardOf(anchor.step.id) ?? anchor);
    void flow.setViewport(viewport);

    if (requested?.show === "all") viewport = fit(canvas, placed, ZOOM.least);
    if (requested?.show === "branches")
      viewport = reveal(viewport, canvas, [subject, ...placed.filter(({ parent }) => parent === subject.step)]);
    if (requested || before.step !== step.id || empty(viewport)) viewport = reveal(viewport, canvas, [subject]);
    keep(viewport);
    glide.current = { to: viewport, until: performance.now() + duration };
    void flow.setViewport(viewport, {
      duration: inView(flow.getViewport(), canvas, subject) || anchor ? duration : 0,
      interpolate: "linear",
    });
  });

  return { first, keep, lost, rest: (viewport: Viewport) => setLost(empty(viewport)) };
}
