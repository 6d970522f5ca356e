import type { Target } from "../../../core/publish/export/targets.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { KEEP_PREVIOUS, useGet, usePost } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";

export type SavedExportChoice = NonNullable<ReturnType<typeof useExportChoice>["data"]>;
export type ExportOutcome = NonNullable<ReturnType<typeof useExporting>["data"]>;

/** The click that starts an export may also leave a field, whose change must be saved first. */
const EXPORT_QUEUE = { scope: { id: "export" } };

export function useExportChoice() {
  return useGet(projectApi.export.choice, {});
}

export function useSaveExportChoice() {
  const { id, finder } = useProject();
  return useAsyncAction(
    (change: { to?: Target; hostedAt?: string; shopAddress?: string }) =>
      fetchJson(projectApi.export.choice.$put({ param: { id }, json: { finder, ...change } })),
    EXPORT_QUEUE,
  );
}

export function useContents(version?: string) {
  return useGet(projectApi.export.contents, { version }, KEEP_PREVIOUS);
}

export function useApproving() {
  return usePost(projectApi.export.approval, EXPORT_QUEUE);
}

export function useExporting() {
  return usePost(projectApi.export, EXPORT_QUEUE);
}
