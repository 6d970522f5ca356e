import { keepPreviousData, useQuery, type UseQueryOptions } from "@tanstack/react-query";
import type { ClientRequestOptions } from "hono/client";
import { fetchJson, type JsonResponse } from "./api.ts";
import { type OpenProject, useProject } from "./project.ts";
import { type ActionOptions, useAsyncAction } from "./useAsyncAction.ts";

// Requests about the open project. Each names the finder on screen, which a route about the whole shop ignores.

type Param = { param: { id: string } };
type GetRoute<Query, Data> = {
  $get: (request: Param & { query: Query }, options?: ClientRequestOptions) => PromiseLike<JsonResponse<Data>>;
  $path: (request: Param & { query: NoInfer<Query> }) => string;
};
type PostRoute<Json, Data> = {
  $post: (request: Param & { json: Json }) => PromiseLike<JsonResponse<Data>>;
  $path: (request: Param) => string;
};

/** An `abortable` request is called off once nothing on screen waits for it. */
type ReadOptions<Data> = Partial<UseQueryOptions<NoInfer<Data>>> & { abortable?: boolean };

/** For slow figures, which an edit does not wait for. */
export const BACKGROUND = { meta: { background: true } };

/** The last answer stays on screen until the next has come. */
export const KEEP_PREVIOUS = { placeholderData: keepPreviousData };

export function useGet<Query extends object, Data>(
  route: GetRoute<Query, Data>,
  query: NoInfer<Query>,
  { abortable, ...options }: ReadOptions<Data> = {},
) {
  const { id, finder } = useProject();
  const request = { param: { id }, query: { finder, ...query } };
  return useQuery<Data>({
    queryKey: [route.$path(request)],
    queryFn: (context) => fetchJson(route.$get(request, abortable ? { init: { signal: context.signal } } : {})),
    ...options,
  });
}

/** Reads by POST, where the question is too much for an address. */
export function useLookup<Json extends object, Data>(
  route: PostRoute<Json, Data>,
  json: NoInfer<Json>,
  options?: ReadOptions<Data>,
) {
  const project = useProject();
  return useQuery<Data>({
    queryKey: [route.$path({ param: { id: project.id } }), project.finder, json],
    queryFn: () => post(project, route, json),
    ...options,
  });
}

export function usePost<Json extends object, Data>(
  route: PostRoute<Json, Data>,
  options?: NoInfer<ActionOptions<Data, Json>>,
) {
  const project = useProject();
  return useAsyncAction((json: Json) => post(project, route, json), options);
}

export function post<Json extends object, Data>(
  { id, finder }: OpenProject,
  route: PostRoute<Json, Data>,
  json: NoInfer<Json>,
): Promise<Data> {
  return fetchJson(route.$post({ param: { id }, json: { finder, ...json } }));
}
