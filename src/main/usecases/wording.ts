import { reworded, type Wording } from "../../core/wording/wording.ts";
import { curate, type FinderRequest } from "./finder.ts";

export function reword(request: FinderRequest, question: string, wording: Wording): void {
  curate(request, "Reword a question", (curation) => reworded(curation, question, wording));
}
