import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { Bundle } from "../../walk/bundle.ts";
import { finderQuery, type OpenProject } from "./openProject.ts";
import { projectApi } from "./api.ts";

/** The bundle with what an export would add from the cases. Those made for other products, before an edit, are withheld. */
export function useCompanions(project: OpenProject, bundle: Bundle): Bundle {
  const { data } = useQuery({
    ...finderQuery(project, "cases companions", projectApi.cases.companions.$get),
    meta: { background: true },
  });
  return useMemo(() => {
    const shown = bundle.products;
    const fits =
      data?.products.length === shown.length && shown.every((product, at) => product.id === data.products[at]);
    return fits ? { ...bundle, companions: data.companions } : bundle;
  }, [bundle, data]);
}
