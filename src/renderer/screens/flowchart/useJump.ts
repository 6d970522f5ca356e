import { useEffect, useEffectEvent } from "react";
import { routeTo, useRoute } from "../../ui/route.ts";
import { PANELS } from "./panels.ts";
import type { Frame } from "./useEditorState.ts";

/**
 * Follows `#/projects/ID/flowchart/STEP/PANEL`, once the finder is `fresh`, and then takes both parts off the address.
 * A step that is gone stays in the address, as `missed`, until she dismisses it.
 */
export function useJump(frame: Frame, fresh: boolean) {
  const [step, panel] = useRoute().slice(3);
  const missed = Boolean(step && !frame.tree.steps.has(step));
  const dismiss = () => location.replace(routeTo("projects", frame.project.id, "flowchart"));
  const jump = useEffectEvent(() => {
    const named = PANELS.find(({ name }) => name === panel);
    if (step) frame.select(step);
    if (named) frame.open(named.name);
    dismiss();
  });
  useEffect(() => {
    if (fresh && !missed && (step || panel)) jump();
  }, [fresh, missed, step, panel]);
  return { missed, dismiss };
}
