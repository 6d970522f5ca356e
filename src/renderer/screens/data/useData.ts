import { useMutation, useQuery } from "@tanstack/react-query";
import type { EditRequest } from "../../../main/usecases/editAttributes.ts";
import { answer, projectApi } from "../../ui/api.ts";

export function useOverview(id: string) {
  return useQuery({ queryKey: ["data", id], queryFn: () => answer(projectApi.data.$get({ param: { id } })) });
}

export function useEditing(id: string) {
  return useMutation({
    mutationFn: ({ owner, column, change }: EditRequest) =>
      answer(projectApi.data.edit.$post({ param: { id }, json: { owner, column, change } })),
  });
}

export function useUndo(id: string) {
  return useMutation({ mutationFn: () => answer(projectApi.data.undo.$post({ param: { id } })) });
}
