import type { MarkEdit } from "../../../core/finder/marks.ts";
import type { ShapeEdit } from "../../../core/flowchart/reshape.ts";
import { projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { navigate } from "../../ui/route.ts";
import { BACKGROUND, post } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";

export const shapeApi = projectApi.shape;

/** Marks the edits made by key or menu, whose errors show in the status bar. */
export const STEP_ACTION_KEY = ["step action"];

const MARKING = new Set(["prune", "restore", "lock", "unlock", "trim"]);
const isMarking = (edit: ShapeEdit | MarkEdit): edit is MarkEdit => MARKING.has(edit.kind);

export function useFlowchartEdit(options?: { mutationKey: string[]; repeatable: boolean }) {
  const project = useProject();
  const send = (edit: ShapeEdit | MarkEdit) =>
    isMarking(edit) ? post(project, shapeApi.marks, { edit }) : post(project, shapeApi, { edit });
  return useAsyncAction(send, {
    ...options,
    scope: EDIT_QUEUE,
    onSuccess(done) {
      if (done?.result.successor) navigate("projects", project.id, "flowchart", done.result.successor, "question");
    },
  });
}

/** For what takes a worker to compute. */
export const SLOW_QUERY = { ...BACKGROUND, abortable: true };
