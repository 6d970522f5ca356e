import {
  IconChecklist,
  IconHistory,
  IconPackage,
  IconScissors,
  IconShare,
  IconUserCheck,
  type TablerIcon,
} from "@tabler/icons-react";
import type { ComponentType } from "react";
import { capitalised } from "../../../core/lib/text.ts";
import type { FinderPanel, StepPanel, Editor } from "../../ui/editor.ts";
import { lazyComponent } from "../../ui/lazyComponent.tsx";

function panel<Name extends string>(name: Name, key: string, load: () => Promise<ComponentType<{ editor: Editor }>>) {
  return { name, label: capitalised(name), keys: `shift+${key}`, Body: lazyComponent(load) };
}

export const STEP_PANELS = [
  panel("preview", "P", async () => (await import("./Preview.tsx")).Preview),
  panel("question", "Q", async () => (await import("../editing/QuestionPanel.tsx")).QuestionPanel),
  panel("words", "W", async () => (await import("../wording/WordsPanel.tsx")).WordsPanel),
  panel("rules", "R", async () => (await import("../rules/RulesPanel.tsx")).RulesPanel),
  panel("why", "Y", async () => (await import("../insight/WhyPanel.tsx")).WhyPanel),
];

/** These start afresh at each step, so that a draft made for one step is never saved to the next. */
export const EDITING_PANELS: StepPanel[] = ["question", "words", "rules"];

export const FINDER_PANELS = [
  panel("length", "S", async () => (await import("../editing/LengthPanel.tsx")).LengthPanel),
  panel("products", "D", async () => (await import("../insight/ProductsPanel.tsx")).ProductsPanel),
  panel("personas", "E", async () => (await import("../rules/PersonasPanel.tsx")).PersonasPanel),
  panel("checklist", "C", async () => (await import("../rules/ChecklistSummary.tsx")).ChecklistPanel),
  panel("versions", "V", async () => (await import("../history/VersionsPanel.tsx")).VersionsPanel),
  panel("share", "H", async () => (await import("./SharePanel.tsx")).SharePanel),
];

export const PANEL_ICONS: Record<FinderPanel, TablerIcon> = {
  length: IconScissors,
  products: IconPackage,
  personas: IconUserCheck,
  checklist: IconChecklist,
  versions: IconHistory,
  share: IconShare,
};

export const PANELS = [...STEP_PANELS, ...FINDER_PANELS];

export function isStepPanel(wanted: string | null): wanted is StepPanel {
  return STEP_PANELS.some(({ name }) => name === wanted);
}
