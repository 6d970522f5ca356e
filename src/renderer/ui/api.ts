import { useQuery } from "@tanstack/react-query";
import { hc, type InferResponseType } from "hono/client";
import type { Api } from "../../main/server/server.ts";

export const api = hc<Api>("/api");
export const projectApi = api.projects[":id"];

export type ProjectSummary = InferResponseType<typeof projectApi.$get>;

export type JsonResponse<T> = { ok: boolean; text(): Promise<string>; json(): Promise<T> };

/** The answer to a request, or an error that carries the server's own words. */
export async function fetchJson<T>(request: PromiseLike<JsonResponse<T>>): Promise<T> {
  const response = await Promise.resolve(request).catch(() => {
    throw new Error("Asktree has stopped. Start it again to go on; your work is saved.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function useHome() {
  return useQuery({ queryKey: ["home"], queryFn: () => fetchJson(api.home.$get()) });
}
