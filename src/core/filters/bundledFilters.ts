import type { Bundle } from "../../walk/bundle.ts";
import type { Catalog } from "../catalog/shop.ts";
import { range } from "../numbers.ts";
import type { Question } from "../questions/question.ts";
import { facetsOf, offersOf } from "./facets.ts";
import { offerReader } from "./offerReader.ts";

type Filter = { facet: number; allows: number[][] };

/** Judges the filters on today's prices and stock. Only codes go in: a facet's values stay behind. */
export function bundledFilters(
  catalog: Catalog,
  questions: Question[],
): Pick<Bundle, "offers" | "facets"> & { filters: (Filter | undefined)[] } {
  const offers = offersOf(catalog);
  const used = [...new Set(questions.flatMap(({ filter }) => filter?.facet ?? []))];
  const all = used.length > 0 ? facetsOf(catalog, offers) : [];
  // A facet that has left the catalog allows nothing, so its question is not asked.
  const facets = used.map((id) => all.find((facet) => facet.id === id) ?? { values: [], codes: [] });
  const places = new Map([...new Set(offers.map(({ product }) => product))].map((product, place) => [product, place]));

  return {
    offers: offers.map(({ product, variant }) => ({
      product: places.get(product) ?? 0,
      price: variant.price ?? undefined,
    })),
    facets: facets.map(({ codes }) => [...codes]),
    filters: questions.map((question) => {
      if (!question.filter) return undefined;
      const facet = used.indexOf(question.filter.facet);
      const fits = facets[facet].values.map(offerReader(question));
      return {
        facet,
        allows: question.answers.map((_, answer) => range(fits.length).filter((code) => fits[code].includes(answer))),
      };
    }),
  };
}
