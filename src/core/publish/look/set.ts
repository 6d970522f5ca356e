import type { Bundle } from "../../../walk/bundle.ts";
import { keyOf, answerLabel } from "../../lib/text.ts";
import { answerIdOf } from "../../questions/question.ts";
import { itemsIn, levelsOf } from "../../shop/attribute.ts";
import { cellOf } from "../../shop/column.ts";
import { facetsOf, offersOf, typeFacetOf } from "../../shop/facets.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { BundleSources } from "../toBundle.ts";

/** The types on sale, of which a set can be made. */
export function typesForSet(catalog: Catalog): string[] {
  const facet = publicTypes(catalog);
  return facet ? levelsOf(facet).map(({ label }) => label) : [];
}

/** Per offer, or 0: the place in the set of its product's type, from 1. Without a set it is empty. */
export function placesInSet(catalog: Catalog, set: string[] = []): number[] {
  const facet = set.length > 1 && publicTypes(catalog);
  if (!facet) return [];
  const keys = set.map(keyOf);
  return Array.from(facet.codes, (_, offer) => {
    const own = itemsIn(cellOf(facet, offer), facet.type).map(keyOf);
    return 1 + keys.findIndex((key) => own.includes(key));
  });
}

/** Adds what the widget needs to put a set together, where at least two of its types are on sale. */
export function withSet(bundle: Bundle, { fit, curation, storefront }: BundleSources): Bundle {
  const set = curation.extras?.set ?? [];
  const places = placesInSet(storefront, set);
  if (new Set(places.filter(Boolean)).size < 2) return bundle;
  const setPlaces = bundle.products.map(() => 0);
  bundle.offers.forEach(({ product }, offer) => (setPlaces[product] = places[offer]));

  // A type goes by the words of the answer that stands for it, if there is one.
  const setNames = set.map((type, at) => {
    if (!setPlaces.includes(at + 1)) return {};
    const placeIn = ({ answers }: (typeof fit.questions)[number]) =>
      answers.findIndex(({ id }) => id === answerIdOf(type));
    const asked = fit.questions.findIndex((question) => question.filter?.role === "type" && placeIn(question) >= 0);
    const answer = asked < 0 ? -1 : placeIn(fit.questions[asked]);
    const { answers, translations = {} } = bundle.questions[asked] ?? {};
    return {
      name: answers?.[answer].label || answerLabel(type),
      translations: Object.fromEntries(
        Object.entries(translations).map(([tag, { labels }]) => [tag, labels?.[answer]]),
      ),
    };
  });
  return {
    ...bundle,
    extras: { ...bundle.extras, setPlaces, setNames },
  };
}

function publicTypes(catalog: Catalog) {
  const facet = typeFacetOf(facetsOf(catalog, offersOf(catalog)));
  return facet?.isPublic === false ? undefined : facet;
}
