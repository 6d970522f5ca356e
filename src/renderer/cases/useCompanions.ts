import { useQuery } from "@tanstack/react-query";
import type { Companions } from "../../walk/companions.ts";
import { type OpenProject, useFinder } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

/** What an export would add to the bundle from the cases. Those made for other products, before an edit, are withheld. */
export function useCompanions(project: OpenProject): Companions | undefined {
  const { id, finder } = project;
  const shown = useFinder(project).data?.bundle.products;
  const { data } = useQuery({
    queryKey: ["companions", id, finder],
    queryFn: () => answer(projectApi.cases.companions.$get({ param: { id }, query: { finder } })),
    meta: { background: true },
  });
  const fits =
    data?.products.length === shown?.length && shown?.every((product, at) => product.id === data?.products[at]);
  return fits ? data?.companions : undefined;
}
