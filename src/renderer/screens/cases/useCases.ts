import { useThrottledValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { Parts } from "../../../core/cases/case.ts";
import { capitalised } from "../../../core/lib/text.ts";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { type ActiveCase, filledIn } from "./activeCase.ts";

export type Overview = NonNullable<ReturnType<typeof useOverview>["data"]>;
export type Advice = NonNullable<ReturnType<typeof useAdvice>["data"]>;
export type SimilarCase = Advice["cases"][number];
export type PastCase = Omit<SimilarCase, "parts" | "total" | "match">;

/** Often enough to follow a slider. */
const EVERY_MS = 150;

/** `null` if she cancelled the reading of a large shop's cases. */
export function useOverview(project: OpenProject) {
  return useQuery({ ...finderQuery(project, "cases", projectApi.cases.$get), refetchOnWindowFocus: false });
}

export function useAdvice({ id, finder }: OpenProject, active: ActiveCase, weights: Parts) {
  const wanted = useMemo(() => {
    const { probe, replies, without, item } = active;
    return { finder, probe: probe && filledIn(probe), replies, without, item, weights };
  }, [finder, active, weights]);
  const json = useThrottledValue(wanted, EVERY_MS);
  return useQuery({
    queryKey: ["advice", id, json],
    queryFn: async () => ({
      ...(await answer(projectApi.cases.consult.$post({ param: { id }, json }))),
      weights: json.weights,
    }),
    placeholderData: keepPreviousData,
    // What she deletes must not linger in an answer to other weights.
    gcTime: 0,
  });
}

export function featureIn({ features }: Overview, id: string) {
  return features.find((feature) => feature.id === id);
}

export function featureName(overview: Overview, id: string): string {
  return capitalised(featureIn(overview, id)?.name ?? "No longer known");
}
