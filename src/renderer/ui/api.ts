import { useQuery } from "@tanstack/react-query";
import { hc, type InferResponseType } from "hono/client";
import type { Api } from "../../main/server/server.ts";

export const api = hc<Api>("/api");
export const projectApi = api.projects[":id"];

export type ProjectSummary = InferResponseType<typeof projectApi.$get>;

export type Answered<T> = { ok: boolean; text(): Promise<string>; json(): Promise<T> };

/** The answer to a request, or an error that carries the server's own words. */
export async function answer<T>(request: Promise<Answered<T>>): Promise<T> {
  const response = await request.catch(() => {
    throw new Error("Asktree has stopped. Start it again to go on; your work is saved.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function useHome() {
  return useQuery({ queryKey: ["home"], queryFn: () => answer(api.home.$get()) });
}
