import type { Studio } from "../../ui/editor.ts";
import { ChecklistSummary } from "./ChecklistSummary.tsx";

export function ChecklistPanel({ studio }: { studio: Studio }) {
  return <ChecklistSummary project={studio.project} hints />;
}
