import {
  IconBulb,
  IconAlertTriangle,
  IconFilter,
  IconFlag,
  IconGavel,
  IconLock,
  IconMessage,
  IconScissors,
  IconUserEdit,
  IconUsers,
} from "@tabler/icons-react";
import type { OutlineStep } from "../../../core/publish/outline.ts";
import type { StepMarks } from "./marks.ts";

export const STEP_ICONS = {
  own: { Icon: IconUserEdit, label: "Your own question" },
  library: { Icon: IconBulb, label: "Advice, matched to your products" },
  catalog: { Icon: IconFilter, label: "From your catalog: hides what does not fit" },
  reviews: { Icon: IconMessage, label: "Learned from reviews: puts likely choices first" },
  shoppers: { Icon: IconUsers, label: "Learned from shoppers' answers: puts likely choices first" },
  pruned: { Icon: IconScissors, label: "Pruned: the questions end here, until you restore them" },
  locked: { Icon: IconLock, label: "Locked: learning again leaves it as it is" },
  rules: { Icon: IconGavel, label: "You have rules on this step or its answers" },
  few: { Icon: IconAlertTriangle, label: "Few shoppers came this way, so what it shows may be chance" },
};

export function MarkIcons({ marks, className }: { marks: StepMarks; className?: string }) {
  return (["locked", "rules", "few"] as const).map((name) => {
    const { Icon } = STEP_ICONS[name];
    return marks[name] && <Icon key={name} size={15} role="img" title={marks[name]} className={className} />;
  });
}

/** Says where a step's question comes from, or why it has none. */
export function StepIcon({ step: { question, pruned } }: { step: OutlineStep }) {
  if (!question) return pruned ? <STEP_ICONS.pruned.Icon size={15} aria-hidden /> : <IconFlag size={15} aria-hidden />;
  const { Icon, label } = STEP_ICONS[question.source];
  return <Icon size={15} aria-hidden title={label} />;
}
