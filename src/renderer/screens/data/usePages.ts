import { keepPreviousData, queryOptions, useQueries, useQuery } from "@tanstack/react-query";
import type { TableQuery, TableRow } from "../../../main/usecases/dataTables.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";

const PAGE = 100;

/** The first page, which also gives the headings and the total. It stays on show while the next search loads. */
export function useFirstPage(query: TableQuery) {
  const { id } = useProject();
  return useQuery({ ...pageOptions(id, query, 0), placeholderData: keepPreviousData });
}

/** Loads the pages that hold these rows. */
export function useRows(query: TableQuery, indexes: number[]): (index: number) => TableRow | undefined {
  const { id } = useProject();
  const pages = [...new Set(indexes.map((index) => Math.floor(index / PAGE)))];
  const loaded = useQueries({ queries: pages.map((page) => pageOptions(id, query, page)) });
  return (index) => loaded[pages.indexOf(Math.floor(index / PAGE))]?.data?.rows[index % PAGE];
}

function pageOptions(id: string, query: TableQuery, page: number) {
  const paged = { ...query, descending: String(query.descending ?? false), from: `${page * PAGE}`, count: `${PAGE}` };
  return queryOptions({
    queryKey: ["table", id, query, page],
    queryFn: ({ signal }) =>
      fetchJson(projectApi.data.page.$get({ param: { id }, query: paged }, { init: { signal } })),
    gcTime: 10_000,
  });
}
