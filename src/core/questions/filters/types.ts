import { MAX_ANSWERS } from "../../../walk/bundle.ts";
import { sum } from "../../lib/numbers.ts";
import { keyOf } from "../../lib/text.ts";
import { itemsIn, levelsOf } from "../../shop/attribute.ts";
import { cellOf, takeRows } from "../../shop/column.ts";
import { type Facet, typeFacetOf } from "../../shop/facets.ts";
import { leafOf, namesType, typeKeyFor, typeWords, withoutAudience } from "../../shop/productTypes.ts";
import { inReadingOrder } from "../columnWording.ts";
import { type Answer, answerIdOf, asksType, idsOf, MAX_BOXES, OTHER, type Question } from "../question.ts";
import { type Assortment, oneEach } from "./assortment.ts";
import { filterQuestion } from "./filterQuestion.ts";
import { type Counted, inOneCase, mergedLevels, uncounted } from "./labels.ts";
import { PHRASES, somethingElse } from "./phrases.ts";
import { GROUP, groupedTypes, inOneNumber, namesMemberOf, withSmallJoined } from "./typeGroups.ts";

/** A group with no more products than this is looked through, not asked about again. */
const FEW_IN_GROUP = 8;
/** Nor is one that is all of one type but for so many, or for a fifth. */
const STRAYS = 3;
/** A type with less than this share of its group is left to "Something else". */
const RAREST = 0.02;
/** A group with more products than this is asked about again, even if that takes a dropdown. */
const MANY_IN_GROUP = 300;
const LONGEST_LABEL = 45;
/** Under "Accessories", "Bike Accessories" is just the rest. */
const CATCH_ALL = /^(\S+ )?(accessories|zubehör|accessoires|accesorios|acessórios)$/i;

/** The question about the type to ask next, if any, after those `asked` have left these offers of this type. */
export function typeQuestion(
  assortment: Assortment,
  { asked, offers, type }: { asked: Question[]; offers: number[]; type?: Answer },
  maxQuestions: number,
): Question | undefined {
  const facet = typeFacetOf(assortment.facets);
  if (!facet) return undefined;
  if (asked.length === 0) return firstLevel(assortment, facet, offers);
  const isGroup = type && (type.id === OTHER || type.id.startsWith(GROUP));
  if (!isGroup || asked.filter(asksType).length > 1 || maxQuestions < 2) return undefined;
  return secondLevel(assortment, facet, offers, type, asked);
}

/** The types themselves if they fit one screen, or else groups of them. */
export function firstLevel(assortment: Assortment, facet: Facet, offers: number[]): Question {
  const products = oneEach(assortment, offers);
  const types = typesAmong(assortment, facet, products);
  const fits = types.length + Number(leavesOut(facet, products, types)) <= MAX_BOXES;
  const grouped = fits ? types : groupedTypes(assortment, facet, products, types);
  return questionOf(assortment, facet, products, grouped, MAX_BOXES);
}

function secondLevel(
  assortment: Assortment,
  facet: Facet,
  offers: number[],
  group: Answer,
  asked: Question[],
): Question | undefined {
  const products = oneEach(assortment, offers);
  const elsewhere = new Set(asked.flatMap(({ answers }) => answers.filter(({ id }) => id !== group.id).flatMap(idsOf)));
  // A product that has only the library's word for its type is no kind of its group.
  const own = assortment.facets.filter(({ role, derived }) => role === "type" && !derived);
  const isOwn = ({ label }: Answer) =>
    keyOf(label) !== keyOf(group.label) ||
    own.some(({ values }) => values.some((value) => keyOf(value) === keyOf(label)));
  const types = withSmallJoined(
    assortment,
    typesAmong(assortment, facet, products).filter(
      (type) => !elsewhere.has(type.id) && isOwn(type) && ![type, group].every(({ label }) => CATCH_ALL.test(label)),
    ),
  );
  if (
    types.length < 2 ||
    products.length <= FEW_IN_GROUP ||
    products.length - types[0].count <= Math.max(Math.min(STRAYS, products.length / 4), products.length / 5) ||
    (types[1].count < 2 && group.id !== OTHER)
  )
    return undefined;
  // Where no heading was found for most of a long list, or one heading has it, a dropdown is the only way to reach it.
  const isLong =
    (group.id === OTHER || products.length > MANY_IN_GROUP) &&
    types.length > MAX_ANSWERS &&
    sum(types.slice(MAX_BOXES - 1).map(({ count }) => count)) > products.length / 2;
  const belongs = namesMemberOf(assortment, group);
  const isNamed = ({ count, label }: Counted) =>
    label.length <= LONGEST_LABEL &&
    belongs(label) &&
    (keyOf(label) !== keyOf(group.label) || types.length === 2) &&
    (count > 1 || types.length <= MAX_BOXES) &&
    count >= RAREST * products.length;
  const shown = isLong ? types : types.filter(isNamed);
  // A question whose likeliest answer is "Something else" is no help.
  const named = sum(shown.slice(0, MAX_BOXES).map(({ count }) => count));
  if (!isLong && (shown.length < 2 || named < products.length / 2)) return undefined;
  const question = questionOf(assortment, facet, products, shown, isLong ? Infinity : MAX_BOXES);
  return {
    ...question,
    id: `${question.id}:${group.id === OTHER ? "rest" : group.id}`,
    text: PHRASES.whichType[assortment.language],
  };
}

/** Each type of these offers once, however it is spelt, commonest first. */
export function typesAmong(assortment: Assortment, facet: Facet, offers: number[]): Counted[] {
  const all = levelsOf(facet).map(({ label }) => label);
  // A long list that comes once for men and once for women is asked once, and who it is for comes next.
  const isDoubled =
    all.length > MAX_BOXES &&
    all.filter((label) => withoutAudience(label) !== label).length >= all.length / 3 &&
    assortment.facets.some(({ role }) => role === "audience");
  const plain = (label: string) => {
    const leaf = leafOf(label);
    return isDoubled ? withoutAudience(leaf) : leaf;
  };
  const usualName = all.length > MAX_BOXES ? synonymReader(assortment) : String;
  const keyFor = typeKeyFor(all.map(plain).map(usualName));
  return mergedLevels(
    levelsOf(takeRows(facet, Int32Array.from(offers))).filter(({ label }) => namesType(label)),
    (label) => keyFor(usualName(plain(label))),
    (spellings) => assortment.tidy(plain(spellings.find((spelling) => /[^s]s$/i.test(spelling)) ?? spellings[0])),
  );
}

/** Reads a type's name as the first of the library's names for the same thing: "Tees" are "T-shirts". */
function synonymReader({ shop }: Assortment): (label: string) => string {
  const sets = Object.values(shop.library?.() ?? {}).flatMap(({ synonyms = [] }) =>
    synonyms.map((names) => names.split(", ")),
  );
  const firsts = new Map(sets.flatMap((names) => names.map((name) => [typeWords(name).join(""), names[0]])));
  return (label) => firsts.get(typeWords(label).join("")) ?? label;
}

/** The commonest types, with "Something else" for any product that they leave out. */
function questionOf(
  assortment: Assortment,
  facet: Facet,
  products: number[],
  types: Counted[],
  most: number,
): Question {
  const { language, facets } = assortment;
  const isWhole = types.length <= most && !leavesOut(facet, products, types);
  const shown = inOneCase(
    inReadingOrder(inOneNumber(assortment, uncounted(isWhole ? types : types.slice(0, most - 1)))),
    language,
  );
  const answers = isWhole || shown.length < 2 ? shown : [...shown, somethingElse(language)];
  // A file of shoppers names the type by the shop's own column.
  const { name, column = name } = typeFacetOf(facets.filter(({ derived }) => !derived)) ?? { name: "type" };
  const question = filterQuestion(facet, language, { answers });
  return facet.derived ? { ...question, column: `filter:${column}` } : question;
}

function leavesOut(facet: Facet, products: number[], types: Answer[]): boolean {
  const ids = new Set(types.flatMap(idsOf));
  return products.some((offer) => !itemsIn(cellOf(facet, offer), facet.type).some((item) => ids.has(answerIdOf(item))));
}
