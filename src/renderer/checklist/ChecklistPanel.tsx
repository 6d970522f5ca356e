import type { Studio } from "../flowchart/studio.ts";
import { ChecklistSummary } from "./ChecklistSummary.tsx";

export function ChecklistPanel({ studio }: { studio: Studio }) {
  return <ChecklistSummary project={studio.project} hints />;
}
