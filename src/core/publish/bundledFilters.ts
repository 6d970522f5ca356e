import type { Bundle, BundleAnswer } from "../../walk/bundle.ts";
import type { Catalog } from "../shop/shop.ts";
import type { Fit } from "../finder/fit.ts";
import { firstOfEach } from "../lib/firstOfEach.ts";
import type { Question } from "../questions/question.ts";
import { isImageAddress } from "../../walk/addresses.ts";
import { keyOf } from "../lib/text.ts";
import { safeAddress, type Variant } from "../shop/product.ts";
import { isSizeOption } from "../shop/roles.ts";
import type { Curation } from "../finder/curation.ts";
import { placesInSet } from "./look/set.ts";
import { range } from "../lib/numbers.ts";
import { answerReader } from "../questions/answerReader.ts";
import { type Facet, facetOfFilter, facetsOf, offersOf } from "../shop/facets.ts";
import { offerReader } from "../questions/filters/offerReader.ts";

type Filter = { facet: number; answers: Pick<BundleAnswer, "allows" | "prefers">[] };

/** Judges the filters, by question, on today's prices and stock. Only codes go in: a facet's values stay behind. */
export function bundledFilters(
  catalog: Catalog,
  { questions, steps }: Pick<Fit, "questions" | "steps">,
  { rules, extras }: Pick<Curation, "rules" | "extras">,
): Pick<Bundle, "offers" | "facets"> & { filters: Map<number, Filter> } {
  const offers = offersOf(catalog);
  const idOf = ({ facet, role }: NonNullable<Question["filter"]>) => `${role} ${facet}`;
  const used = firstOfEach(
    questions.flatMap(({ filter }) => filter ?? []),
    idOf,
  );
  const all = used.length > 0 ? facetsOf(catalog, offers) : [];
  const facets = used.map((filter) => renumbered(facetOfFilter(all, filter)));
  const filters = new Map<number, Filter>();
  const inSet = placesInSet(catalog, extras?.set).flatMap((place, offer) => (place ? offer : []));

  // An answer lists only the codes of offers that can get to it, or each type would carry the whole catalog's.
  const visit = (step: number, arriving: number[]) => {
    const { screen, next } = steps[step];
    const question = screen && questions[screen.question];
    if (!screen || !question?.filter) {
      for (const child of new Set(next)) visit(child, arriving);
      return;
    }
    const facet = used.map(idOf).indexOf(idOf(question.filter));
    const { values, codes } = facets[facet];
    const [fits, states] = [offerReader(question), answerReader(question)];
    const answers = question.answers.map((): Required<Filter["answers"][number]> => ({ allows: [], prefers: [] }));
    const following = new Map(next.map((child) => [child, new Set<number>()]));
    const byCode = Map.groupBy(
      arriving.filter((offer) => offer < codes.length),
      (offer) => codes[offer],
    );
    // Who it is for and the budget hold for the other types of a set too.
    for (const offer of ["audience", "price"].includes(question.filter.role) ? inSet : [])
      if (offer < codes.length && !byCode.has(codes[offer])) byCode.set(codes[offer], []);
    for (const [code, alike] of byCode) {
      for (const answer of fits(values[code])) {
        answers[answer].allows.push(code);
        if (question.filter.role === "audience" && states(values[code])?.includes(answer))
          answers[answer].prefers.push(code);
        for (const offer of alike) following.get(next[answer])?.add(offer);
      }
    }
    filters.set(screen.question, {
      facet,
      answers: answers.map(({ allows, prefers }) => (prefers.length > 0 ? { allows, prefers } : { allows })),
    });
    for (const [child, fitting] of following) visit(child, child === next.at(-1) ? arriving : [...fitting]);
  };
  visit(0, range(offers.length));

  // A variant's picture is worth its bytes only where a filter or a rule picks the variant, and not by its size.
  const pickedBy = new Set([
    ...used.map(({ facet }) => facet),
    ...rules.flatMap(({ conditions }) => conditions.flatMap((each) => ("field" in each ? each.field : []))),
  ]);
  const isAskedFor = ({ options }: Variant) =>
    Object.keys(options).some((name) => !isSizeOption(name) && pickedBy.has(keyOf(name)));
  const places = new Map([...new Set(offers.map(({ product }) => product))].map((product, place) => [product, place]));
  return {
    offers: offers.map(({ product, variant }) => ({
      product: places.get(product) ?? 0,
      price: variant.price ?? undefined,
      ...(variant.image && isAskedFor(variant) && { image: safeAddress(variant.image, isImageAddress) }),
    })),
    facets: facets.map(({ codes }) => codes),
    filters,
  };
}

/** Codes in the order of the offers, not of a file's rows. A facet that has left the catalog has none, and allows nothing. */
function renumbered(facet: Facet | undefined): { values: string[]; codes: number[] } {
  const cells = facet ? Array.from(facet.codes, (code) => facet.values[code]) : [];
  const codeOf = new Map([...new Set(cells)].map((cell, code) => [cell, code]));
  return { values: [...codeOf.keys()], codes: cells.map((cell) => codeOf.get(cell) ?? 0) };
}
