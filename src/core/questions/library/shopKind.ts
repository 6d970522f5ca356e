import { indexOfMax } from "../../lib/numbers.ts";
import { quietly } from "../../lib/progress.ts";
import type { Language } from "../../shop/language.ts";
import type { Shop } from "../../shop/shop.ts";
import { mentionsOf } from "../needs/tag.ts";
import type { Answer } from "../question.ts";
import type { ProductClass } from "./classify.ts";
import type { Kind } from "./kinds.ts";

/** A shop is of a kind where this share of its products are known to be; or this share of its reviews speak of it, and few of any other. */
const LEAST_USUAL = 0.25;
const LEAST_REVIEWED = 0.1;
const SAMPLED_REVIEWS = 1000;

/** The kind of shop that this mainly is, if the library knows it. */
export function shopKind(
  shop: Shop,
  classes: (ProductClass | undefined)[],
  kinds: Kind[],
  language: Language,
): Kind | undefined {
  return usualKind(classes) ?? reviewedKind(shop, kinds, language);
}

/**
 * What each kind's products of no known type are likely to be. A roaster's coffees are not called "coffee", though its
 * grinders are called "grinder": so where most have no type it is the kind's first, and else the one that most have.
 */
export function mainTypesOf(classes: (ProductClass | undefined)[]): Map<Kind, Answer | undefined> {
  const known = classes.flatMap((found) => found ?? []);
  return new Map(
    Array.from(
      Map.groupBy(known, ({ kind }) => kind),
      ([kind, own]) => {
        const most = [...Map.groupBy(own, ({ type }) => type)].find(([, { length }]) => length > own.length / 2);
        return [kind, most && (most[0] ?? kind.types.at(0))];
      },
    ),
  );
}

function usualKind(classes: (ProductClass | undefined)[]): Kind | undefined {
  const byKind = [
    ...Map.groupBy(
      classes.flatMap((found) => found?.kind ?? []),
      (kind) => kind,
    ).values(),
  ];
  const [most = []] = byKind.toSorted((a, b) => b.length - a.length);
  return most.length >= LEAST_USUAL * classes.length ? most[0] : undefined;
}

/** Where the products' names tell nothing, their reviews may. */
function reviewedKind({ reviewTexts }: Shop, kinds: Kind[], language: Language): Kind | undefined {
  const stride = Math.ceil(reviewTexts.length / SAMPLED_REVIEWS);
  const sample = reviewTexts.filter((_, review) => review % stride === 0);
  const subjects = kinds.map(({ about }) => ({ phrases: about }));
  const counts = mentionsOf(subjects, sample, quietly, language).map(({ length }) => length);
  const [most, next] = counts.toSorted((a, b) => b - a);
  return most > Math.max(LEAST_REVIEWED * sample.length, 2 * next) ? kinds[indexOfMax(counts)] : undefined;
}
