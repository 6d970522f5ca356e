import { IconAlertCircle, IconAlertTriangle, IconBulb, type TablerIcon } from "@tabler/icons-react";
import type { Severity } from "../../../core/analysis/checklist/finding.ts";

export const SEVERITY: Record<Severity, { label: string; colour: string; Icon: TablerIcon }> = {
  fault: { label: "Must fix", colour: "red", Icon: IconAlertCircle },
  warning: { label: "Worth a look", colour: "orange", Icon: IconAlertTriangle },
  hint: { label: "Could be better", colour: "blue", Icon: IconBulb },
};
