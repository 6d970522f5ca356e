import type { OutlineStep } from "../../core/publish/outline.ts";
import type { Position, Reply } from "../../walk/walk.ts";
import type { FinderView } from "./useFinder.ts";

/** About the selected step. */
export type StepPanel = "preview" | "question" | "words" | "rules" | "why";
/** About the whole finder. */
export type FinderPanel = "length" | "versions" | "checklist" | "personas" | "products" | "share";

/** What every panel beside the flowchart is given. */
export type Editor = {
  view: FinderView;
  /** The selected step, and a shopper who reaches it: a typical one, or the one in the preview. */
  step: OutlineStep;
  replies: Reply[];
  position: Position;
  /** Selects a step by its id, and brings it into view. */
  select: (step: string) => void;
  /** Walks the preview, which selects the step reached. */
  goTo: (replies: Reply[]) => void;
  open: (panel: StepPanel | FinderPanel) => void;
  /** Greys out these steps, by id, until it is called again. */
  grey: (steps: ReadonlySet<string>) => void;
};
