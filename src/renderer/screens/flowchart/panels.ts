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
import { onDemand } from "../../ui/onDemand.tsx";
import type { FinderPanel, StepPanel, Studio } from "../../ui/editor.ts";

type Panel<Name> = { name: Name; label: string; keys: string; Body: ComponentType<{ studio: Studio }> };

/** One that `edits` starts afresh at each step, so that a draft made for one is never saved to the next. */
export const STEP_PANELS: (Panel<StepPanel> & { edits?: boolean })[] = [
  {
    name: "preview",
    label: "Preview",
    keys: "shift+P",
    Body: onDemand(async () => (await import("./Preview.tsx")).Preview),
  },
  {
    name: "question",
    label: "Question",
    keys: "shift+Q",
    edits: true,
    Body: onDemand(async () => (await import("../editing/QuestionPanel.tsx")).QuestionPanel),
  },
  {
    name: "words",
    label: "Words",
    keys: "shift+W",
    edits: true,
    Body: onDemand(async () => (await import("../wording/WordsPanel.tsx")).WordsPanel),
  },
  {
    name: "rules",
    label: "Rules",
    keys: "shift+R",
    edits: true,
    Body: onDemand(async () => (await import("../rules/RulesPanel.tsx")).RulesPanel),
  },
  {
    name: "why",
    label: "Why",
    keys: "shift+Y",
    Body: onDemand(async () => (await import("../insight/WhyPanel.tsx")).WhyPanel),
  },
];

export const FINDER_PANELS: (Panel<FinderPanel> & { Icon: TablerIcon })[] = [
  {
    name: "size",
    label: "Size",
    keys: "shift+S",
    Icon: IconScissors,
    Body: onDemand(async () => (await import("../editing/SizePanel.tsx")).SizePanel),
  },
  {
    name: "products",
    label: "Products",
    keys: "shift+D",
    Icon: IconPackage,
    Body: onDemand(async () => (await import("../insight/ProductsPanel.tsx")).ProductsPanel),
  },
  {
    name: "personas",
    label: "Personas",
    keys: "shift+E",
    Icon: IconUserCheck,
    Body: onDemand(async () => (await import("../rules/PersonasPanel.tsx")).PersonasPanel),
  },
  {
    name: "checklist",
    label: "Checklist",
    keys: "shift+C",
    Icon: IconChecklist,
    Body: onDemand(async () => (await import("../rules/ChecklistPanel.tsx")).ChecklistPanel),
  },
  {
    name: "versions",
    label: "Versions",
    keys: "shift+V",
    Icon: IconHistory,
    Body: onDemand(async () => (await import("../history/VersionsPanel.tsx")).VersionsPanel),
  },
  {
    name: "share",
    label: "Share",
    keys: "shift+H",
    Icon: IconShare,
    Body: onDemand(async () => (await import("./SharePanel.tsx")).SharePanel),
  },
];

export const PANELS = [...STEP_PANELS, ...FINDER_PANELS];

export function isStepPanel(panel: string | null): panel is StepPanel {
  return STEP_PANELS.some(({ name }) => name === panel);
}
