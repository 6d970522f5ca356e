import { answerFinder, isWithin, mentionFinder, separated } from "../../../walk/mentions.ts";
import { tokensOf } from "../../../walk/phrases.ts";
import { memoised, weaklyMemoised } from "../../lib/memo.ts";
import { indexOfMax, sum } from "../../lib/numbers.ts";
import { keyOf, tally } from "../../lib/text.ts";
import { endsWithNoun, type Language, languageOf } from "../../shop/language.ts";
import { headOf } from "../../shop/productTypes.ts";
import type { Library } from "../../shop/library.ts";
import { type Listing, listingsOf } from "../../shop/listing.ts";
import { catalogText, readOnce } from "../../shop/readings.ts";
import type { Catalog } from "../../shop/shop.ts";
import { hasForeignTypes } from "./foreignTypes.ts";
import { type Kind, kindsOf } from "./kinds.ts";

/** What the library takes a product for. */
export type ProductClass = { kind: Kind; type?: Kind["types"][number] };

/** A class that a name mentions. A `bare` noun, such as "light", means it only in a shop of that kind. */
type Named = Required<ProductClass> & { bare: boolean; modifies: boolean; from: number };

/** What a product's own words point to. `subject` has the telling words of its text, by kind. */
type Clues = { byType: Named[]; byTitle: Named[]; subject: Map<Kind, { phrase: string }[]> };

/** A description says what it is about early on. */
const OPENING = 500;
/** Of the products that seem to be of a kind, this share must speak its language too: a "boot" may be a car's. */
const LEAST_ON_SUBJECT = 0.25;
/** A kind with this share of the catalog is one of the shop's main lines. */
const LEAST_MAIN = 0.15;
const LEAST_BY_TITLE = 20;
const [FEWEST_MISREAD, MOST_MISREAD] = [3, 0.8];

/**
 * Each product's kind of shop and type, where the library knows it. The shop's main lines are found first. Then the
 * nouns of a product's type and title name the candidates, and its text, its main lines and its fellows choose.
 */
export function classify(listings: Listing[], library: Library, language: Language): (ProductClass | undefined)[] {
  const kinds = kindsOf(library, language);
  const titleFirst = hasForeignTypes(listings, () => library, language);
  const read = listings.map(clueReader(kinds, language, titleFirst));
  for (const rows of Map.groupBy(read, (_, row) => listings[row].type).values()) dropMisreadType(rows);
  const shares = new Map<Kind, number>();
  for (const clue of read) {
    const scores = [...scoresOf(inShopOf(clue, new Set()))];
    const whole = sum(scores.map(([, score]) => score ** 2));
    for (const [kind, score] of scores) shares.set(kind, (shares.get(kind) ?? 0) + score ** 2 / whole / read.length);
  }
  const main = new Set([...shares].flatMap(([kind, share]) => (share >= LEAST_MAIN ? kind : [])));
  const clues = read.map((clue) => inShopOf(clue, main));
  const guesses = clues.map((clue): ProductClass | undefined => {
    const scores = [...scoresOf(clue)].filter(([kind, score]) => score > 1 || main.has(kind));
    const best = scores.at(indexOfMax(scores.map(([kind, score]) => score * (shares.get(kind) ?? 0) ** 0.4)));
    return best && { kind: best[0], type: typeIn(clue, best[0]) };
  });

  const believed = new Set(
    [...Map.groupBy(guesses.keys(), (row) => guesses[row]?.kind)].flatMap(([kind, rows]) => {
      if (!kind) return [];
      const named = rows.filter((row) => guesses[row]?.type);
      const said = rows.map((row) => clues[row].subject.get(kind) ?? []).filter(({ length }) => length > 0);
      const isOnSubject =
        Math.min(named.length, said.length) >= LEAST_ON_SUBJECT * rows.length && new Set(said.flat()).size > 1;
      // Bare titles have no other words to bear a noun out, so it must often end them: a "cake stand" is no cake.
      const ending = rows.filter(
        (row) => !listings[row].description && clues[row].byTitle.some((each) => each.kind === kind && !each.modifies),
      );
      const isByTitle = ending.length >= Math.max(LEAST_BY_TITLE, LEAST_ON_SUBJECT * rows.length);
      // Wines, coffees and perfumes have names that say nothing, but their descriptions do.
      const isDescribed = said.filter(({ length }) => length > 1).length > listings.length / 2;
      const isMain = main.has(kind) && (isDescribed || named.length >= LEAST_MAIN * listings.length);
      return isOnSubject || isByTitle || isMain ? kind : [];
    }),
  );
  const found = guesses.map((guess) => (guess && believed.has(guess.kind) ? guess : undefined));
  for (const [type, rows] of Map.groupBy(listings.keys(), (row) => listings[row].type))
    if (type) agree(rows, found, clues);
  return found;
}

/** With `titleFirst`, a title that names a type overrules the category, which is then only a platform's guess. */
function clueReader(kinds: Kind[], language: Language, titleFirst: boolean): (listing: Listing) => Clues {
  const namedIn = namer(kinds, language);
  const subjects = kinds.flatMap((kind) => kind.about.map((phrase) => ({ kind, phrase })));
  const findSubjects = mentionFinder(
    subjects.map(({ phrase }) => [phrase]),
    language,
  );
  // "Bike furniture" is no bike.
  const heads = (name: string) => namedIn(name).filter(({ modifies }) => !modifies);
  return ({ title, type, parent, brand, tags, description }) => {
    const text = [title, type, ...tags, description.slice(0, OPENING)].join(". ");
    const distinct = new Set(findSubjects(text).map(({ list }) => subjects[list]));
    // A phrase may run on past the head: a "collar para perro" is no necklace.
    const length = tokensOf(separated(headOf(title))).length;
    const head = namedIn(title).filter(({ from }) => from < length);
    const isNamed = head.some(({ bare }) => !bare);
    const filed = type.split("|").some((name) => keyOf(name) === brand) ? [] : heads(type);
    return {
      byType: titleFirst && isNamed ? [] : filed.some(({ bare }) => !bare) ? filed : [...heads(parent), ...filed],
      byTitle: isNamed ? head : [...head, ...namedIn(title)],
      subject: Map.groupBy(distinct, ({ kind }) => kind),
    };
  };
}

/** Where nearly all of a category's titles name one other type, its name meant something else: "Dress", for dress pants. */
function dropMisreadType(clues: Clues[]): void {
  const [filed] = clues[0].byType;
  const others = clues.flatMap(({ byTitle }) => {
    const named = byTitle.filter(({ bare, kind }) => !bare && kind === filed?.kind);
    return named.some(({ type, modifies }) => type === filed.type && !modifies) ? [] : (named.at(0)?.type.id ?? []);
  });
  if ((tally(others).at(0)?.[1] ?? 0) >= Math.max(FEWEST_MISREAD, MOST_MISREAD * clues.length))
    for (const clue of clues) clue.byType = [];
}

/** The clues that hold in a shop with these main lines. */
function inShopOf({ byType, byTitle, subject }: Clues, main: Set<Kind>): Clues {
  const holds = ({ bare, kind }: Named) => !bare || main.has(kind);
  return { byType: byType.filter(holds), byTitle: byTitle.filter(holds), subject };
}

function scoresOf({ byType, byTitle, subject }: Clues): Map<Kind, number> {
  const scores = new Map([...subject].map(([kind, { length }]) => [kind, Math.min(4, length)]));
  for (const named of [byType, byTitle])
    for (const kind of new Set(named.map((each) => each.kind))) scores.set(kind, (scores.get(kind) ?? 0) + 2);
  return scores;
}

function typeIn({ byType, byTitle }: Clues, kind: Kind): ProductClass["type"] {
  const named = [...byType, ...byTitle].filter((each) => each.kind === kind);
  // A bare noun may be part of a model's name, or mean something else: an "Air Pump" is no breast pump.
  return (named.find(({ bare }) => !bare) ?? named.at(0))?.type;
}

/** The products of one of the shop's own types are alike, so those that say little go with the rest. */
function agree(rows: number[], found: (ProductClass | undefined)[], clues: Clues[]): void {
  const commonest = <Value>(values: Value[]) =>
    [...Map.groupBy(values, (value) => value)].toSorted((a, b) => b[1].length - a[1].length).at(0);
  const kinds = rows.flatMap((row) => found[row]?.kind ?? []);
  const [kind, votes = []] = commonest(kinds) ?? [];
  if (!kind || votes.length < LEAST_ON_SUBJECT * rows.length || votes.length <= kinds.length / 2) return;
  const types = rows.flatMap((row) => (found[row]?.kind === kind && found[row].type) || []);
  const [type, typed = []] = commonest(types) ?? [];
  const shared = typed.length >= Math.max(rows.length / 2, 0.8 * types.length) ? type : undefined;
  for (const row of rows) {
    const own = typeIn(clues[row], kind);
    if (own || !found[row]?.type) found[row] = { kind, type: own ?? shared };
  }
}

/** Reads a name as the classes that it mentions, its head noun's first. */
function namer(kinds: Kind[], language: Language): (name: string) => Named[] {
  const classes = kinds.flatMap((kind) => [
    ...kind.types.map((type) => ({ kind, type, bare: false, phrases: type })),
    ...bareNouns(kind).map(({ type, nouns }) => ({ kind, type, bare: true, phrases: { ...type, phrases: nouns } })),
  ]);
  const findTypes = answerFinder(
    classes.map(({ phrases }) => phrases),
    language,
  );
  const headLast = endsWithNoun(language);
  return memoised((name: string) => {
    const found = findTypes(name).filter(({ against, sense }) => !against && sense === "stated");
    const tokens = tokensOf(separated(name));
    return found
      .filter((inner) => !found.some((outer) => isWithin(inner, outer)))
      .toSorted((a, b) => (headLast ? b.to - a.to : a.from - b.from))
      .map(({ answer, from, to }) => ({
        ...classes[answer],
        from,
        modifies: headLast
          ? /^(?!(and|und|for|für|with|mit|products?|sets?|kits?)$)\p{L}{3,}$/iu.test(tokens[to] ?? "")
          : /^(para|pour)$/i.test(tokens[from - 1] ?? ""),
      }));
  });
}

/** For each of a kind's types, the head nouns that it uses often and the others seldom: "lock", from "bike lock" and "D lock". */
function bareNouns({ types }: Kind): { type: Kind["types"][number]; nouns: string[] }[] {
  const uses = new Map(tally(types.flatMap(({ nouns }) => nouns)));
  return types.map((type) => ({
    type,
    nouns: tally(type.nouns).flatMap(([noun, count]) => (count > 1 && count > (uses.get(noun) ?? 0) / 2 ? noun : [])),
  }));
}

/** Reads a name as the classes that it is sure to mention, whatever the shop. */
export function typeNamer(kinds: Kind[], language: Language): (name: string) => Required<ProductClass>[] {
  const namedIn = namers(kinds)(language);
  return (name) => namedIn(name).filter(({ bare }) => !bare);
}

const namers = weaklyMemoised((kinds: Kind[]) => memoised((language: Language) => namer(kinds, language)));

const classified = new WeakMap<Catalog["productAttributes"], (ProductClass | undefined)[]>();

/** `classify` for a whole catalog, in its own language. It is worked out once, however many finders are tried on it. */
export function classesOf(catalog: Catalog): (ProductClass | undefined)[] {
  const { products, productAttributes, library } = catalog;
  let classes = classified.get(productAttributes);
  if (!classes) {
    const language = languageOf(catalog);
    const kinds = kindsOf(library?.() ?? {}, language);
    const ids = readOnce(catalog, ["classes", ...catalogText(catalog), library?.()], () =>
      classify(listingsOf(products, productAttributes), library?.() ?? {}, language).map((found) => [
        found?.kind.id,
        found?.type?.id,
      ]),
    );
    classes = ids.map(([kindId, typeId]) => {
      const kind = kinds.find(({ id }) => id === kindId);
      return kind && { kind, type: kind.types.find(({ id }) => id === typeId) };
    });
    classified.set(productAttributes, classes);
  }
  return classes;
}
