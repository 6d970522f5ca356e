import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Target } from "../../../core/publish/export/targets.ts";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";

export type Choice = NonNullable<ReturnType<typeof useChoice>["data"]>;
export type Exported = NonNullable<ReturnType<typeof useExporting>["data"]>;

export function useChoice(project: OpenProject) {
  return useQuery(finderQuery(project, "export choice", projectApi.export.choice.$get));
}

export function useChoosing(project: OpenProject) {
  const { id, finder } = project;
  const queries = useQueryClient();
  return useMutation({
    // In turn with the export, which she may start by the very click that leaves a field.
    scope: { id: "export" },
    mutationFn: (change: { to?: Target; hostedAt?: string; shopAddress?: string }) =>
      answer(projectApi.export.choice.$put({ param: { id }, json: { finder, ...change } })),
    onSuccess: (choice) =>
      queries.setQueryData(finderQuery(project, "export choice", projectApi.export.choice.$get).queryKey, choice),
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
