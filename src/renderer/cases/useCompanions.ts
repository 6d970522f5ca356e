import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { Bundle } from "../../walk/bundle.ts";
import type { OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

/** The bundle with what an export would add from the cases. Those made for other products, before an edit, are withheld. */
export function useCompanions({ id, finder }: OpenProject, bundle: Bundle): Bundle {
  const { data } = useQuery({
    queryKey: ["companions", id, finder],
    queryFn: () => answer(projectApi.cases.companions.$get({ param: { id }, query: { finder } })),
    meta: { background: true },
  });
  return useMemo(() => {
    const shown = bundle.products;
    const fits =
      data?.products.length === shown.length && shown.every((product, at) => product.id === data.products[at]);
    return fits ? { ...bundle, companions: data.companions } : bundle;
  }, [bundle, data]);
}
