import { useThrottledValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { ByCasePart } from "../../../core/cases/case.ts";
import { capitalised, listed } from "../../../core/lib/text.ts";
import { projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { post, useGet } from "../../ui/useApi.ts";
import { type ActiveCase, filledIn } from "./activeCase.ts";

export type CaseOverview = NonNullable<ReturnType<typeof useCaseOverview>["data"]>;
export type CaseAdvice = NonNullable<ReturnType<typeof useAdvice>["data"]>;
export type SimilarCase = CaseAdvice["cases"][number];
export type PastCase = Omit<SimilarCase, "parts" | "total" | "match">;

/** Often enough to follow a slider. */
const THROTTLE_MS = 150;

/** `null` if reading a large shop's cases was cancelled. */
export function useCaseOverview() {
  return useGet(projectApi.cases, {}, { refetchOnWindowFocus: false });
}

export function useAdvice(active: ActiveCase, weights: ByCasePart) {
  const project = useProject();
  const { id, finder } = project;
  const wanted = useMemo(() => {
    const { probe, replies, without, item } = active;
    return { finder, probe: probe && filledIn(probe), replies, without, item, weights };
  }, [finder, active, weights]);
  const json = useThrottledValue(wanted, THROTTLE_MS);
  return useQuery({
    queryKey: ["advice", id, json],
    queryFn: async () => ({ ...(await post(project, projectApi.cases.consult, json)), weights: json.weights }),
    placeholderData: keepPreviousData,
    // A deleted case must not linger in the cached results for other weights.
    gcTime: 0,
  });
}

export function featureIn({ features }: CaseOverview, id: string) {
  return features.find((feature) => feature.id === id);
}

export function featureName(overview: CaseOverview, id: string): string {
  return capitalised(featureIn(overview, id)?.name ?? "No longer known");
}

/** Where the catalog is silent a product may suit all the same. */
export function unsuitedText(advice: string[]): string | undefined {
  return advice.length > 0 ? `Not known to suit ${listed(advice.map((wish) => `“${wish}”`))}` : undefined;
}
