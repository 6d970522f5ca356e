import { type Bundle, type BundleAnswer, EVIDENCE_PER_NAT } from "../../walk/bundle.ts";
import type { Catalog } from "../catalog/shop.ts";
import { range } from "../numbers.ts";
import { answerReader } from "../questions/answerReader.ts";
import type { Question } from "../questions/question.ts";
import { facetsOf, offersOf } from "./facets.ts";
import { offerReader } from "./offerReader.ts";

type Filter = { facet: number; answers: Pick<BundleAnswer, "allows" | "evidence">[] };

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
  const bundled = offers.map(({ product, variant }) => ({
    product: places.get(product) ?? 0,
    price: variant.price ?? undefined,
  }));

  return {
    offers: bundled,
    facets: facets.map(({ codes }) => [...codes]),
    filters: questions.map((question) => {
      if (!question.filter) return undefined;
      const facet = used.indexOf(question.filter.facet);
      const { values, codes } = facets[facet];
      const fits = values.map(offerReader(question));
      const stated = values.map(answerReader(question));
      // What is made for women comes before what merely suits anyone.
      const preferring = (answer: number) => {
        const evidence = range(places.size).map(() => 0);
        for (const [offer, { product }] of bundled.entries())
          if (stated[codes[offer]]?.includes(answer)) evidence[product] = EVIDENCE_PER_NAT;
        return evidence;
      };
      const answers = question.answers.map((_, answer) => ({
        allows: range(fits.length).filter((code) => fits[code].includes(answer)),
        evidence: question.filter?.role === "audience" ? preferring(answer) : undefined,
      }));
      return { facet, answers };
    }),
  };
}
