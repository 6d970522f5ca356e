import { useMutation, useQuery } from "@tanstack/react-query";
import type { MarkEdit } from "../../../core/finder/marks.ts";
import type { ShapeEdit } from "../../../core/flowchart/reshape.ts";
import type { Studio } from "../../ui/editor.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { navigate } from "../../ui/route.ts";
import { IN_TURN } from "../history/useHistory.ts";

export const shapeApi = projectApi.shape;

/** The edits made by key or menu, which have no place of their own to show a refusal. */
export const BY_ACTION = ["step action"];

const MARKING = new Set(["prune", "restore", "lock", "unlock", "trim"]);
const isMarking = (edit: ShapeEdit | MarkEdit): edit is MarkEdit => MARKING.has(edit.kind);

export function useShapeEdit({ project: { id, finder } }: Studio, mutationKey?: string[]) {
  return useMutation({
    mutationKey,
    scope: IN_TURN,
    mutationFn: (edit: ShapeEdit | MarkEdit) =>
      isMarking(edit)
        ? answer(shapeApi.marks.$post({ param: { id }, json: { finder, edit } }))
        : answer(shapeApi.$post({ param: { id }, json: { finder, edit } })),
    onSuccess(done) {
      if (done?.result.successor) navigate("projects", id, "flowchart", done.result.successor, "question");
    },
  });
}

type Whose = { param: { id: string }; finder: string | undefined; init: RequestInit };

/** Asks for something that takes a worker, and that no edit waits for. */
export function useWorkedOut<Data>(
  { project: { id, finder } }: Studio,
  key: string[],
  request: (whose: Whose) => Promise<Data>,
  enabled = true,
) {
  return useQuery({
    enabled,
    meta: { background: true },
    queryKey: [id, finder, ...key],
    queryFn: ({ signal }) => request({ param: { id }, finder, init: { signal } }),
  });
}
