import { languageOf } from "../../shop/language.ts";
import { classesOf, typeNamer } from "../library/classify.ts";
import { kindsOf } from "../library/kinds.ts";
import { mainTypesOf } from "../library/shopKind.ts";
import type { Question } from "../question.ts";
import type { Assortment } from "./assortment.ts";

const LEAST_OF_ONE_TYPE = 0.9;

/** Whether the shop sells one thing, and its types are its own names for lines of it, such as a roaster's "Rarities". */
export function areLines({ shop, offers }: Assortment, { answers }: Question): boolean {
  const classes = classesOf(shop);
  const mainTypes = mainTypesOf(classes);
  const products = [...new Set(offers.map(({ product }) => product))];
  const types = products.flatMap((product) => {
    const found = classes[product];
    return found?.type ?? (found && mainTypes.get(found.kind)) ?? [];
  });
  const groups = [...Map.groupBy(types, (type) => type).values()];
  if (!groups.some(({ length }) => length >= LEAST_OF_ONE_TYPE * products.length)) return false;
  const namedIn = typeNamer(kindsOf(shop.library?.() ?? {}, languageOf(shop)), languageOf(shop));
  return answers.filter(({ label }) => namedIn(label).length > 0).length < answers.length / 2;
}
