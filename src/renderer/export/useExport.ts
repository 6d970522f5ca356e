import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Target } from "../../core/export/targets.ts";
import type { OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

export type Choice = NonNullable<ReturnType<typeof useChoice>["data"]>;
export type Exported = NonNullable<ReturnType<typeof useExporting>["data"]>;

const choiceKey = ({ id, finder }: OpenProject) => ["export choice", id, finder];

export function useChoice(project: OpenProject) {
  const { id, finder } = project;
  return useQuery({
    queryKey: choiceKey(project),
    queryFn: () => answer(projectApi.export.choice.$get({ param: { id }, query: { finder } })),
  });
}

export function useChoosing(project: OpenProject) {
  const { id, finder } = project;
  const queries = useQueryClient();
  return useMutation({
    // In turn with the export, which she may start by the very click that leaves a field.
    scope: { id: "export" },
    mutationFn: (change: { to?: Target; hostedAt?: string; shopAddress?: string }) =>
      answer(projectApi.export.choice.$put({ param: { id }, json: { finder, ...change } })),
    onSuccess: (choice) => queries.setQueryData(choiceKey(project), choice),
  });
}

export function useContents({ id, finder }: OpenProject, version?: string) {
  return useQuery({
    queryKey: ["export contents", id, finder, version],
    queryFn: () => answer(projectApi.export.contents.$get({ param: { id }, query: { finder, version } })),
    placeholderData: keepPreviousData,
  });
}

export function useExporting({ id, finder }: OpenProject) {
  return useMutation({
    scope: { id: "export" },
    mutationFn: (request: { to: Target; folder: string; version?: string }) =>
      answer(projectApi.export.$post({ param: { id }, json: { finder, ...request } })),
  });
}
