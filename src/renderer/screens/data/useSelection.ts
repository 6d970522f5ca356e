import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { TableQuery } from "../../../main/usecases/dataTables.ts";
import { answer, projectApi } from "../../ui/api.ts";

export type Picks = ReturnType<typeof usePicks>;

/** The products that she has ticked. Ticks outlast a search, so that she can gather products from several. */
export function usePicks(id: string, query: Pick<TableQuery, "search" | "where" | "value">) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const found = useQuery({
    queryKey: ["found", id, query],
    queryFn: () => answer(projectApi.data.ids.$get({ param: { id }, query })),
    enabled: ids.size > 0,
  });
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
