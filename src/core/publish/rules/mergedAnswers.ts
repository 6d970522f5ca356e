import { isStrict } from "../../../walk/rules.ts";
import type { Rule } from "../../finder/rule.ts";
import { offerReader } from "../../questions/filters/offerReader.ts";
import { idsOf, type Question } from "../../questions/question.ts";
import { cellOf } from "../../shop/column.ts";
import { type CatalogOffer, type Facet, facetOfFilter } from "../../shop/facets.ts";
import type { RuleEvaluator } from "./matching.ts";

type Sources = { rules: Rule[]; evaluator: RuleEvaluator; offers: CatalogOffer[]; facets: () => Facet[] };

/**
 * A merged answer shows the products of any of its parts. So a strict rule on one part must let through the offers that
 * another part allows: this tests for those, and is absent where the rule is on the whole answer.
 */
export function allowedByOtherParts(
  { rules, evaluator, offers, facets }: Sources,
  rule: Rule,
  question: Question,
  answer: number,
): ((offer: number) => boolean) | undefined {
  const { id, parts = [] } = question.answers[answer];
  const covers = ({ place }: Rule, ids: string[]) =>
    place !== "finder" &&
    "answer" in place &&
    place.question === question.id &&
    [place.answer, ...(place.parts ?? [])].some((own) => ids.includes(own));
  const others = parts.filter((part) => !covers(rule, [id, ...idsOf(part)]));
  // Some who give the merged answer meant the part with a "Never show", so that stays unless the offers tell the parts apart.
  const yields = question.filter ? isStrict(rule) : rule.action === "require";
  if (!yields || others.length === 0 || others.length === parts.length) return undefined;

  const facet = question.filter && facetOfFilter(facets(), question.filter);
  const apart = { ...question, answers: question.answers.toSpliced(answer, 1, ...parts) };
  const read = offerReader(apart);
  const tests = others.map((part) => {
    const gates = rules
      .filter((other) => isStrict(other) && covers(other, idsOf(part)))
      .map((other) => ({ wanted: other.action === "require", matches: evaluator.matcher(other) }));
    return (offer: number) =>
      (!facet || read(cellOf(facet, offer)).includes(apart.answers.indexOf(part))) &&
      gates.every(({ wanted, matches }) => matches(offers[offer]) === wanted);
  });
  return (offer) => tests.some((test) => test(offer));
}
