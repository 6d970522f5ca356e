import { answersInText } from "../../../walk/mentions.ts";
import { sum } from "../../lib/numbers.ts";
import { capitalised, singular, tally } from "../../lib/text.ts";
import { itemsIn } from "../../shop/attribute.ts";
import { cellOf } from "../../shop/column.ts";
import type { Facet } from "../../shop/facets.ts";
import { endsWithNoun, languageOf } from "../../shop/language.ts";
import { typeWords } from "../../shop/productTypes.ts";
import { classesOf, typeNamer } from "../library/classify.ts";
import { kindsOf } from "../library/kinds.ts";
import { type Answer, answerIdOf, idsOf, MAX_BOXES } from "../question.ts";
import type { Assortment } from "./assortment.ts";
import { type Counted, groupAnswer } from "./labels.ts";
import { PHRASES } from "./phrases.ts";

/** The start of the id of an answer that stands for several types. */
export const GROUP = "group:";

type Heading = { id: string; label: string };
/** A type's group and, if the library knows it, its kind of shop. */
type Placed = { type: Counted; group?: Heading; kind?: Heading };

const STEM = 5;
const SMALL = 0.1;
const SETS = /\b(kits?|sets|bundles?|combos?|packs|coffrets?)$|^(kits?|coffrets?|packs)\b/i;

/**
 * Puts types under the library's headings or else under a noun that they share, commonest first. A group of one type
 * keeps that type's name. `products` has one offer of each.
 */
export function groupedTypes(assortment: Assortment, facet: Facet, products: number[], types: Counted[]): Counted[] {
  const placed = inLibrary(assortment, facet, products, types);
  const headings = () => Map.groupBy(placed, ({ type, group }) => group?.id ?? type.id);
  const room = MAX_BOXES - Number(sum(types.map(({ count }) => count)) < products.length);
  const countOf = (some: Placed[]) => sum(some.map(({ type }) => type.count));

  // A sideline becomes one answer, the smallest first. The shop's main kind keeps its groups.
  const kinds = [...Map.groupBy(placed, ({ kind }) => kind?.id)]
    .filter(([id]) => id)
    .toSorted((a, b) => countOf(a[1]) - countOf(b[1]));
  const known = countOf(kinds.flatMap(([, own]) => own));
  const mainGroups = kinds.at(-1)?.[1].flatMap(({ group }) => group ?? []) ?? [];
  for (const [, own] of kinds) {
    // In a bike shop, "Clothes" are its "Clothing".
    const [stem, more] = typeWords(own[0].kind?.label ?? "").map((word) => word.slice(0, STEM));
    const twin =
      own !== kinds.at(-1)?.[1] &&
      !more &&
      mainGroups.find(({ label }) => typeWords(label).some((word) => word.slice(0, STEM) === stem));
    if (twin) {
      for (const each of own) each.group = twin;
      continue;
    }
    const isSpread = new Set(own.map(({ group }) => group?.id)).size > 1;
    if (headings().size > MAX_BOXES && isSpread && countOf(own) < 0.4 * known)
      for (const each of own) each.group = each.kind;
  }
  if (headings().size > MAX_BOXES)
    underSharedNouns(
      placed.filter(({ group }) => !group),
      assortment,
    );
  // What would be left for "Something else" joins a heading that names it: "Running Shoes" are "Shoes".
  if (headings().size > MAX_BOXES) {
    const largest = [...headings().values()].toSorted((a, b) => countOf(b) - countOf(a));
    const shown = largest.slice(0, MAX_BOXES - 1).flatMap(([{ group }]) => group ?? []);
    for (const each of largest.slice(MAX_BOXES - 1).flat()) {
      const [noun] = typeWords(headNoun(each.type.label, assortment));
      each.group = shown.find(({ label }) => typeWords(label).includes(noun)) ?? each.group;
    }
  }
  // No two answers may read the same.
  for (const members of headings().values()) {
    const { label } = answerFor(members);
    const twin = placed.find(({ group }) => group?.label === label)?.group;
    for (const each of members) each.group = twin ?? each.group;
  }
  // Where there is room, a shopper is spared the second question.
  for (const members of [...headings().values()].toSorted((a, b) => countOf(b) - countOf(a)))
    if (headings().size + members.length - 1 <= room) for (const each of members) each.group = undefined;
  return [...headings().values()].map((members) => answerFor(members)).toSorted((a, b) => b.count - a.count);
}

/** A type goes where most of its products do. */
function inLibrary(
  { shop, offers, language }: Assortment,
  facet: Facet,
  products: number[],
  types: Counted[],
): Placed[] {
  const library = shop.library?.() ?? {};
  const classes = classesOf(shop);
  const namedIn = typeNamer(kindsOf(library, languageOf(shop)), languageOf(shop));
  const typeOf = new Map(types.flatMap((type) => idsOf(type).map((id) => [id, type])));
  const votes = Map.groupBy(
    products.flatMap((offer) => {
      const found = classes[offers[offer].product];
      const vote = found?.type ? `${found.kind.id}:${found.type.id}` : "";
      return itemsIn(cellOf(facet, offer), facet.type).map((item) => ({ type: typeOf.get(answerIdOf(item)), vote }));
    }),
    ({ type }) => type,
  );
  return types.map((type): Placed => {
    const named = new Set(namedIn(type.label).map((found) => found.type?.id));
    if (SETS.test(type.label) && (named.size === 0 || /&| and /.test(type.label)))
      return { type, group: { id: "sets", label: PHRASES.sets[language] } };
    const [id = "", count = 0] = tally((votes.get(type) ?? []).flatMap(({ vote }) => vote || [])).at(0) ?? [];
    const [kind, group] = id.split(":");
    const label = library[kind]?.types?.[group]?.[language]?.label;
    if (!label || count <= type.count / 2) return { type };
    return { type, group: { id, label }, kind: { id: kind, label: library[kind].name?.[language] ?? label } };
  });
}

/** Whether a type's name says what it is, in a group of the library's. Among coats, "Cotton" and "Insulated" do not. */
export function namesMemberOf({ shop }: Assortment, group: Answer): (label: string) => boolean {
  const [kind, id] = group.id.startsWith(GROUP) ? group.id.slice(GROUP.length).split(":") : [];
  const language = languageOf(shop);
  const types = kindsOf(shop.library?.() ?? {}, language)
    .find((each) => each.id === kind)
    ?.types.filter((type) => !id || type.id === id);
  if (!types) return () => true;
  const read = answersInText(
    [{ phrases: types.flatMap(({ phrases = [], nouns }) => [...phrases, ...nouns]) }],
    language,
  );
  return (label) => read(label).length > 0;
}

/** Nothing for a name that lists several things. */
function headNoun(label: string, { language }: Assortment): string {
  if (/[&,/]| (and|und|et|y|e) /.test(label)) return "";
  return label.split(" ").at(endsWithNoun(language) ? -1 : 0) ?? "";
}

/** "Alto Saxophones" and "Tenor Saxophones" are "Saxophones". */
function underSharedNouns(placed: Placed[], assortment: Assortment): void {
  const nounOf = ({ type }: Placed) => headNoun(type.label, assortment);
  const simple = placed.filter((each) => /^\p{L}{3,}$/u.test(nounOf(each)));
  for (const [id, sharing] of Map.groupBy(simple, (each) => typeWords(nounOf(each)).join("")))
    for (const each of id ? sharing : []) each.group = { id, label: capitalised(nounOf(sharing[0])) };
}

/** Small types join those of the same noun: "Varsity Jackets" are "Jackets", and "Ankle Socks" with "Calf Socks" are "Socks". */
export function withSmallJoined(assortment: Assortment, types: Counted[]): Counted[] {
  const most = SMALL * sum(types.map(({ count }) => count));
  const placed = types.map((type): Placed => ({ type }));
  const isBare = ({ label }: Counted) => label === headNoun(label, assortment);
  underSharedNouns(placed, assortment);
  for (const sharing of Map.groupBy(placed, ({ group }) => group?.id).values()) {
    const large = sharing.filter(({ type }) => type.count >= most && !isBare(type));
    // A new answer "Ballasts" would have to take in "Electronic Ballasts" too; a shop's own "Jackets" need not.
    const isNew = !sharing.some(({ type }) => isBare(type)) && sharing.length - large.length > 1;
    if (!isNew) for (const each of large) each.group = undefined;
  }
  return [...Map.groupBy(placed, ({ type, group }) => group?.id ?? type).values()]
    .map((members) => answerFor(members))
    .toSorted((a, b) => b.count - a.count);
}

function answerFor(members: Placed[]): Counted {
  const [{ type, group }] = members;
  const types = members.map((member) => member.type);
  return group && members.length > 1 ? groupAnswer(GROUP + group.id, group.label, types) : type;
}

/** Among plurals, "Necklace" becomes "Necklaces". The library's labels and the shop's texts show which nouns take an -s. */
export function inOneNumber({ shop, language, words }: Assortment, answers: Answer[]): Answer[] {
  const isPlural = ({ label }: Answer) => singular(label) !== label && label.endsWith("s");
  if (language !== "en" || !shop.library || answers.every(isPlural) || !answers.some(isPlural)) return answers;
  const labels = Object.values(shop.library()).flatMap(({ types = {} }) =>
    Object.values(types).map(({ en }) => en?.label),
  );
  const known = new Set(
    labels
      .join(",")
      .toLowerCase()
      .split(/,| & | and /)
      .map((part) => part.split(" ").at(-1)),
  );
  const nouns = new Set<string | undefined>(
    kindsOf(shop.library(), "en")
      .flatMap(({ types }) => types.flatMap((type) => type.phrases ?? []))
      .map((phrase) => phrase.split(" ").at(-1)?.replace(/s$/, "")),
  );
  return answers.map((answer) => {
    const noun = answer.label.toLowerCase().split(" ").at(-1);
    const isSimple = !/[&,]| and /.test(answer.label) && !answer.id.startsWith(GROUP);
    return isSimple &&
      !isPlural(answer) &&
      (known.has(`${noun}s`) || (nouns.has(noun) && words().has(`${noun}s`))) &&
      !known.has(`${noun}`)
      ? { ...answer, label: `${answer.label}s` }
      : answer;
  });
}
