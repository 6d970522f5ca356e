import { InputError } from "../../core/lib/inputError.ts";
import { type Exposure, exposuresOf } from "../../core/publish/exposure.ts";
import type { BundledFinder } from "../../core/publish/toBundle.ts";
import { saveApproval } from "../store/approvals.ts";
import { readEdited } from "../store/attributes.ts";
import { readDecision } from "../store/decisions.ts";
import { changeProject, readProject } from "../store/project.ts";

/** Stops an export that would make these columns public. */
export class NotApproved extends InputError {
  readonly columns: Exposure[];
  constructor(columns: Exposure[]) {
    super(`First say whether these columns may be public: ${columns.map(({ name }) => `“${name}”`).join(", ")}.`);
    this.columns = columns;
  }
}

export function exposedColumns(path: string, finders: BundledFinder[]): (Exposure & { approved: boolean })[] {
  return readProject(path, (project) => {
    const approved = readDecision(project, "approved columns");
    const attributes = readEdited(project, "products").map(({ attribute }) => attribute);
    return exposuresOf(finders, attributes).map((column) => ({ ...column, approved: approved.includes(column.id) }));
  });
}

export function approveColumns(request: { path: string; columns: string[]; approved: boolean }): void {
  changeProject(request.path, (project) => saveApproval(project, request.columns, request.approved));
}
