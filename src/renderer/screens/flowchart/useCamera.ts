import { shallowEqual, useReducedMotion } from "@mantine/hooks";
import { useReactFlow } from "@xyflow/react";
import { useLayoutEffect, useRef, useState } from "react";
import type { Placed } from "./layout.ts";
import { kept } from "../../ui/useSessionState.ts";
import type { Frame } from "./useEditorState.ts";
import { fit, follow, inView, reveal, type Room, type Viewport, ZOOM } from "./viewport.ts";

/** The viewport, with where the selected card was, so that it can be found again in another layout. */
type Spot = { viewport: Viewport; step: string; card: { x: number; y: number } };

/**
 * Decides what the chart shows. When the layout changes, the card that she is looking at stays still; then the view
 * glides to what she asked for, and never rests on empty space.
 */
export function useCamera({ project, step, cue }: Frame, placed: Placed[], room: Room) {
  const flow = useReactFlow();
  const duration = useReducedMotion() ? 0 : 220;
  const cardOf = (id: string | undefined) => placed.find((card) => card.step.id === id);
  const selected = cardOf(step.id) ?? placed[0];
  const empty = (viewport: Viewport) => !placed.some((card) => inView(viewport, room, card));

  const spots = kept<Spot>(project, "viewport");
  const [lost, setLost] = useState(false);
  const [first] = useState(() => {
    const spot = spots.read();
    const card = cardOf(spot?.step);
    const viewport = spot && card ? follow(spot.viewport, spot.card, card) : fit(room, placed, ZOOM.readable);
    return card === selected && !empty(viewport) ? viewport : reveal(viewport, room, [selected]);
  });
  const keep = (viewport: Viewport) => spots.write({ viewport, step: step.id, card: { x: selected.x, y: selected.y } });

  const now = { placed, cue, step: step.id, room: `${room.width} by ${room.height}` };
  const last = useRef(now);
  const glide = useRef({ to: first, until: 0 });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    if (shallowEqual(before, now)) return;
    const cued = before.cue === cue ? undefined : cue;
    const subject = cardOf(cued?.step) ?? selected;

    // A change that comes during a glide goes on from where that was heading.
    let viewport = performance.now() < glide.current.until ? glide.current.to : flow.getViewport();
    const seen = before.placed.filter((card) => inView(viewport, room, card) && cardOf(card.step.id));
    const anchor = seen.find((card) => card.step.id === subject.step.id) ?? seen.at(0);
    if (anchor) viewport = follow(viewport, anchor, cardOf(anchor.step.id) ?? anchor);
    void flow.setViewport(viewport);

    if (cued?.show === "all") viewport = fit(room, placed, ZOOM.least);
    if (cued?.show === "branches")
      viewport = reveal(viewport, room, [subject, ...placed.filter(({ parent }) => parent === subject.step)]);
    if (cued || before.step !== step.id || empty(viewport)) viewport = reveal(viewport, room, [subject]);
    keep(viewport);
    glide.current = { to: viewport, until: performance.now() + duration };
    void flow.setViewport(viewport, {
      duration: inView(flow.getViewport(), room, subject) || anchor ? duration : 0,
      interpolate: "linear",
    });
  });

  return { first, keep, lost, rest: (viewport: Viewport) => setLost(empty(viewport)) };
}
