import type { MarkEdit } from "../../../core/finder/marks.ts";
import type { OrderEdit } from "../../../core/flowchart/answerOrder.ts";
import type { ShapeEdit } from "../../../core/flowchart/reshape.ts";
import { projectApi } from "../../ui/api.ts";
import { confirmed } from "../../ui/confirm.tsx";
import { useProject } from "../../ui/project.ts";
import { navigate } from "../../ui/route.ts";
import { BACKGROUND, post } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { useFinder } from "../../ui/useFinder.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";

type Edit = ShapeEdit | OrderEdit | MarkEdit;

export const shapeApi = projectApi.shape;

/** Marks the edits made by key or menu, whose errors show in the status bar. */
export const STEP_ACTION_KEY = ["step action"];

const MARKING = new Set(["prune", "restore", "lock", "unlock", "trim"]);
const isMarking = (edit: Edit): edit is MarkEdit => MARKING.has(edit.kind);

/** These need none of the shop's data. */
const REORDERING = new Set(["order", "orderAnswers"]);
const NEW_DATA = {
  title: "This also learns from your new data",
  text: "Your data has changed since this finder was learned, and this edit needs today's. The questions stay, but the products are ranked anew. Undo takes back both.",
  submit: "Edit and learn",
};

export function useFlowchartEdit(options?: { mutationKey: string[]; repeatable: boolean }) {
  const project = useProject();
  const stale = useFinder().data?.stale;
  const send = async (edit: Edit) => {
    if (isMarking(edit)) return post(project, shapeApi.marks, { edit });
    if (stale && !REORDERING.has(edit.kind) && !(await confirmed(NEW_DATA))) return null;
    return post(project, shapeApi, { edit });
  };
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
