import { useState } from "react";
import type { TableQuery } from "../../../main/usecases/dataTables.ts";
import { projectApi } from "../../ui/api.ts";
import { useGet } from "../../ui/useApi.ts";

export type RowSelection = ReturnType<typeof useRowSelection>;

/** The ticked products. Ticks outlast a search, so that products can be gathered from several. */
export function useRowSelection(query: Pick<TableQuery, "search" | "where" | "value">) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const found = useGet(projectApi.data.ids, query, { enabled: ids.size > 0 });
  const set = (some: string[], ticked: boolean) =>
    setIds((before) => (ticked ? before.union(new Set(some)) : before.difference(new Set(some))));
  return {
    ids,
    all: ids.size > 0 && !!found.data?.length && found.data.every((each) => ids.has(each)),
    error: found.error,
    set,
    setAll: async (ticked: boolean) => set((await found.refetch()).data ?? [], ticked),
    clear: () => setIds(new Set()),
  };
}
