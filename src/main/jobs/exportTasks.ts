import type { Progress } from "../../core/progress.ts";
import { exportContents, exportFinder, type ExportRequest } from "../usecases/exportFinder.ts";

export const EXPORT_TASKS = {
  export: (request: ExportRequest & { folder: string }, progress: Progress) =>
    exportFinder(request, request.folder, progress),
  exportContents,
};
