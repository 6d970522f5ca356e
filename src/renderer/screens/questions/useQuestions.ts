import { useQueryClient } from "@tanstack/react-query";
import type { ListedQuestion, QuestionList } from "../../../core/publish/questionList.ts";
import { listed } from "../../../core/lib/text.ts";
import { projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";

export function useQuestionList() {
  const { id, finder } = useProject();
  return useGet(projectApi.questions, {}, { queryKey: ["questions", id, finder] });
}

/** For an edit that has waited for others, whose results may not be on screen yet. */
export function useLatestList(): () => QuestionList | undefined {
  const { id, finder } = useProject();
  const queries = useQueryClient();
  return () => queries.getQueryData(["questions", id, finder]);
}

export function useVerdicts() {
  return usePost(projectApi.questions.verdicts, { scope: EDIT_QUEUE });
}

/** The types for which something is asked, in words; nothing, where the finder asks no type. */
export function typesText({ types }: QuestionList, keys: string[]): string {
  const real = types.filter(({ unsure }) => !unsure);
  const own = real.filter(({ key }) => keys.includes(key));
  if (real.length === 0) return "";
  if (own.length === real.length) return "all types";
  return listed(own.map(({ label }) => label)) || "shoppers who are not sure of the type";
}

export function kindText({ must, source, role }: Pick<ListedQuestion, "must" | "source"> & { role?: string }): string {
  if (must) return "Must-have";
  if (source === "catalog") return role === "type" ? "Type" : "Filter";
  return { library: "Advice", own: "Your own", reviews: "From reviews", shoppers: "From shoppers" }[source];
}
