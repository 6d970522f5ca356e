import { reworded, type Written } from "../../core/wording/wording.ts";
import { curate, type FinderRequest } from "./finder.ts";

export function reword(request: FinderRequest, written: Written): void {
  curate(request, "Reword a question", (curation) => reworded(curation, written));
}
