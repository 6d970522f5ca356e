import { typeFacetOf } from "../../shop/facets.ts";
import { type Answer, asksType, OTHER, type Question } from "../question.ts";
import { type Assortment, oneEach } from "./assortment.ts";
import { filterOn } from "./chooseFilters.ts";
import { filterQuestion, valueAnswers } from "./filterQuestion.ts";

const WHICH_TYPE = "Which of these is it?";

/** The question about the type to ask next, if any, after those `asked` have left these offers of this type. */
export function typeQuestion(
  assortment: Assortment,
  { asked, offers, type }: { asked: Question[]; offers: number[]; type?: Answer },
  maxQuestions: number,
): Question | undefined {
  const facet = typeFacetOf(assortment.facets);
  if (!facet) return undefined;
  if (asked.length === 0) return filterOn(assortment, facet, offers, "");
  if (type?.id !== OTHER || asked.filter(asksType).length > 1 || maxQuestions < 2) return undefined;
  const rest = filterQuestion(facet, oneEach(assortment, offers), (here) => valueAnswers(here, Infinity));
  return { ...rest, id: `${rest.id}:rest`, text: WHICH_TYPE };
}
