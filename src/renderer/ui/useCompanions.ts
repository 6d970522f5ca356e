import { useMemo } from "react";
import type { Bundle } from "../../walk/bundle.ts";
import { projectApi } from "./api.ts";
import { BACKGROUND, useGet } from "./useApi.ts";

/** The bundle with what an export would add from the cases. Those made for other products, before an edit, are withheld. */
export function useCompanions(bundle: Bundle): Bundle {
  const { data } = useGet(projectApi.cases.companions, {}, BACKGROUND);
  return useMemo(() => {
    const shown = bundle.products;
    const fits =
      data?.products.length === shown.length && shown.every((product, at) => product.id === data.products[at]);
    return fits ? { ...bundle, companions: data.companions } : bundle;
  }, [bundle, data]);
}
