import { useEffect, useEffectEvent } from "react";
import type { Picked } from "../../core/shape/questionEdits.ts";
import type { Studio } from "../flowchart/studio.ts";
import { useShapeEdit } from "./useShape.ts";

/** Puts a question at the selected step or above it. One that is put above is then selected. */
export function usePlacing(studio: Studio, onPlaced?: () => void) {
  const { mutate, data, isSuccess, isPending, error } = useShapeEdit(studio);
  // As an effect, so that it selects in the flowchart that now has the step.
  const placed = useEffectEvent(() => {
    onPlaced?.();
    if (data?.result.added) studio.select(data.result.added);
  });
  useEffect(() => {
    if (isSuccess) placed();
  }, [isSuccess]);
  return {
    isPending,
    error,
    place: (kind: "swap" | "insert", question: Picked) => mutate({ kind, question, step: studio.step.id }),
  };
}
