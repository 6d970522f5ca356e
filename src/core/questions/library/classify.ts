import { answerFinder, isWithin, mentionFinder } from "../../../walk/mentions.ts";
import { memoised } from "../../lib/memo.ts";
import { indexOfMax, sum } from "../../lib/numbers.ts";
import { type Language, languageOf } from "../../shop/language.ts";
import { type Listing, listingsOf } from "../../shop/listing.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { Answer } from "../question.ts";
import { type Kind, kindsOf } from "./kinds.ts";

/** What the library takes a product for. */
export type ProductClass = { kind: Kind; type?: Answer };

/** A description says what it is about early on. */
const OPENING = 500;
/** What follows these in a title is not the product: "Shampoo with comb". */
const ASIDE = /\s(?:with|for|mit|für|avec|pour|con|com|para)\s|\s[-–|(]|,/i;
/** Of the products that seem to be of a kind, this share must speak its language too: a "boot" may be a car's. */
const LEAST_ON_SUBJECT = 0.25;

/**
 * Each product's kind of shop and type, where the library knows it. The nouns of its type and title name the
 * candidates, and the subject of its own text and of the whole catalog chooses among them.
 */
export function classify(listings: Listing[], kinds: Kind[], language: Language): (ProductClass | undefined)[] {
  const namedIn = typeNamer(kinds, language);
  const subjects = kinds.flatMap((kind) => kind.about.map((phrase) => ({ kind, phrase })));
  const findSubjects = mentionFinder(
    subjects.map(({ phrase }) => [phrase]),
    language,
  );

  const clues = listings.map(({ title, type, tags, description }) => {
    const text = [title, type, ...tags, description.slice(0, OPENING)].join(". ");
    const distinct = new Set(findSubjects(text).map(({ list }) => subjects[list]));
    const [head] = title.split(ASIDE);
    return {
      named: [...namedIn(type), ...(namedIn(head).length > 0 ? namedIn(head) : namedIn(title))],
      subject: Map.groupBy(distinct, ({ kind }) => kind),
    };
  });
  const scoreOf = ({ named, subject }: (typeof clues)[number], kind: Kind) =>
    2 * Math.min(2, named.filter((each) => each.kind === kind).length) + Math.min(4, subject.get(kind)?.length ?? 0);
  const candidatesOf = ({ named, subject }: (typeof clues)[number]) => [
    ...new Set([...named.map(({ kind }) => kind), ...subject.keys()]),
  ];

  const shares = new Map<Kind, number>();
  for (const clue of clues) {
    const candidates = candidatesOf(clue);
    const weights = candidates.map((kind) => scoreOf(clue, kind) ** 2);
    candidates.forEach((kind, at) => shares.set(kind, (shares.get(kind) ?? 0) + weights[at] / sum(weights)));
  }
  const guesses = clues.map((clue) => {
    const candidates = candidatesOf(clue).filter((kind) => scoreOf(clue, kind) > 1);
    const kind = candidates.at(
      indexOfMax(candidates.map((each) => scoreOf(clue, each) * Math.sqrt(shares.get(each) ?? 0))),
    );
    return kind && { kind, type: clue.named.find((each) => each.kind === kind)?.type, clue };
  });

  const believed = new Set(
    [
      ...Map.groupBy(
        guesses.filter((guess) => guess !== undefined),
        ({ kind }) => kind,
      ),
    ].flatMap(([kind, own]) => {
      const [named, onSubject] = [own.filter(({ type }) => type), own.filter(({ clue }) => clue.subject.has(kind))];
      const isMost = named.length >= listings.length / 2;
      return isMost || Math.min(named.length, onSubject.length) >= LEAST_ON_SUBJECT * own.length ? kind : [];
    }),
  );
  return guesses.map((guess) =>
    guess && believed.has(guess.kind) ? { kind: guess.kind, type: guess.type } : undefined,
  );
}

/** Reads a name as the classes that it mentions, its head noun's first. */
export function typeNamer(kinds: Kind[], language: Language): (name: string) => Required<ProductClass>[] {
  const classes = kinds.flatMap((kind) => kind.types.map((type) => ({ kind, type })));
  const findTypes = answerFinder(
    classes.map(({ type }) => type),
    language,
  );
  const headLast = language === "en" || language === "de";
  return memoised((name: string) => {
    const found = findTypes(name).filter(({ against, sense }) => !against && sense === "stated");
    return found
      .filter((inner) => !found.some((outer) => isWithin(inner, outer)))
      .toSorted((a, b) => (headLast ? b.to - a.to : a.from - b.from))
      .map(({ answer }) => classes[answer]);
  });
}

const classified = new WeakMap<Catalog["productAttributes"], (ProductClass | undefined)[]>();

/** `classify` for a whole catalog, in its own language. It is worked out once, however many finders are tried on it. */
export function classesOf(catalog: Catalog): (ProductClass | undefined)[] {
  const { products, productAttributes, library } = catalog;
  let classes = classified.get(productAttributes);
  if (!classes) {
    const language = languageOf(catalog);
    classes = classify(listingsOf(products, productAttributes), kindsOf(library?.() ?? {}, language), language);
    classified.set(productAttributes, classes);
  }
  return classes;
}
