import { IconFilter, IconFlag, IconMessage, IconUserEdit, IconUsers } from "@tabler/icons-react";
import type { OutlineStep } from "../../core/finder/outline.ts";
import { SIGNS } from "./marks.ts";

export const SOURCES = {
  own: { Icon: IconUserEdit, label: "Your own question" },
  catalog: { Icon: IconFilter, label: "From your catalog: hides what does not fit" },
  reviews: { Icon: IconMessage, label: "Learned from reviews: puts likely choices first" },
  shoppers: { Icon: IconUsers, label: "Learned from shoppers' answers: puts likely choices first" },
};

/** Says where a step's question comes from, or why it has none. */
export function StepIcon({ step: { question, pruned } }: { step: OutlineStep }) {
  if (!question) return pruned ? <SIGNS.pruned.Icon size={15} aria-hidden /> : <IconFlag size={15} aria-hidden />;
  const { Icon, label } = SOURCES[question.source];
  return <Icon size={15} aria-hidden title={label} />;
}
