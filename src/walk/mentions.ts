import { BREAK, denials, keySet, tokensOf, wordKey } from "./phrases.ts";

/**
 * How a text speaks of a word: plainly; as `absent` ("no milk", "milk-free"); `negated` ("not waterproof");
 * `unsuited` ("not for oily skin"); or somewhere in the wake of a denial, which proves nothing either way.
 */
export type Sense = "stated" | "absent" | "negated" | "unsuited" | "doubted";

/** A phrase of the list numbered `list`, on the tokens `from` up to `to`. If it is `split`, other items stand between its words. */
export type Mention = { list: number; from: number; to: number; sense: Sense; split: boolean };

const COMMA = ",";
const LACKING = keySet("no non without zero ohne kein keine keinen sans sin senza sem zonder");
const NEGATING = keySet("not never nicht pas não");
/** These may stand between a denial and what it denies: "no added sugar", "does not contain nuts". */
const FILLERS = keySet(`a an any the added artificial synthetic harsh contain use include be very too of from de du
  contiene contém contient suitable recommended intended designed meant made ideal good safe apto apta recomendado
  indicado adapté adaptée convient recommandé geeignet`);
const PURPOSE = keySet("for für pour aux para");
const FREE = keySet("free frei libre livre");
/** "Milk free shipping" says nothing of milk. */
const GIVEN_FREE = keySet("shipping delivery gift sample return range");
const SOURCES = keySet("of from von de");
const EITHER = keySet("or nor oder noch ou ni o nem");
const JOINING = new Set([COMMA, ...EITHER, ...keySet("and to und bis et à y e")]);
/** No item of a list holds one of these. */
const GRAMMAR = keySet(`the your my our for with without not no on in of to is are has but just only contain made
  mit für avec pour con com para`);
const LONGEST_ITEM = 3;
const LONGEST_GAP = 10;

/** A key without the accents that people leave out, or an elided article. A short word keeps them: "té" is not "te". */
export function plainKey(key: string): string {
  const word = key.replace(/^(?:[ldjcsn]|qu)'/, "");
  return word.length > 3 ? word.normalize("NFD").replace(/[\u0300-\u036f]/g, "") : word;
}

/** "Oily/combination" and "dry & damaged" are lists. A mention's tokens are those of this text. */
export function separated(text: string): string {
  return /[/&]/.test(text) ? text.replace(/(?<=\p{L}{3})(?:\/| [/&] )(?=\p{L}{3})/gu, COMMA) : text;
}

/** The end of the list item that starts at `from`, unless it is too long for one. */
function itemEnd(keys: string[], from: number): number | undefined {
  let end = from;
  while (end < keys.length && keys[end] !== BREAK && !JOINING.has(keys[end])) {
    if (GRAMMAR.has(keys[end]) || ++end > from + LONGEST_ITEM) return undefined;
  }
  return end;
}

/** The starts of the later items that a denial covers: "no milk, eggs or nuts", but not "no eggs, just milk". */
function itemsDenied(keys: string[], first: number, anyJoint: boolean): number[] {
  const starts: number[] = [];
  let covered = 0;
  for (let end = itemEnd(keys, first); end !== undefined && JOINING.has(keys[end]); end = itemEnd(keys, end + 1)) {
    if (GRAMMAR.has(keys[end + 1])) break;
    starts.push(end + 1);
    if (EITHER.has(keys[end]) || (anyJoint && keys[end] !== COMMA)) covered = starts.length;
  }
  return starts.slice(0, covered);
}

export function sensesOf(keys: string[]): Sense[] {
  const senses = denials(keys.map((key) => (key === COMMA ? BREAK : key))).map((denied): Sense =>
    denied ? "doubted" : "stated",
  );
  const deny = (from: number, first: Sense, anyJoint: boolean) => {
    let [at, sense] = [from, first];
    for (; FILLERS.has(keys[at]) || PURPOSE.has(keys[at]); senses[at++] = sense)
      if (PURPOSE.has(keys[at])) sense = "unsuited";
    for (const start of [at, ...itemsDenied(keys, at, anyJoint)]) senses[start] = sense;
  };
  keys.forEach((key, at) => {
    const plain = senses[at] === "stated";
    if (FREE.has(key) && SOURCES.has(keys[at + 1])) {
      if (plain) deny(at + 2, "absent", true);
    } else if (FREE.has(key) && at > 0 && !GIVEN_FREE.has(keys[at + 1])) {
      if (senses[at - 1] !== "doubted") senses[at - 1] = senses[at - 1] === "stated" ? "absent" : "unsuited";
    } else if (NEGATING.has(key)) deny(at + 1, "negated", false);
    else if (LACKING.has(key) && (plain || LACKING.has(keys[at - 2]))) deny(at + 1, "absent", false);
  });
  return senses;
}

type Phrase = { list: number; words: ((key?: string) => boolean)[]; first: string; denying: boolean };

/** `*` stands for any ending or beginning. An ending -e is free after a consonant, for "pieles" and "trockene", and so is the -s of "skis". */
function wordTest(word: string): (key?: string) => boolean {
  const stem = plainKey(word.replaceAll("*", "").toLowerCase());
  const whole = plainKey(wordKey(word.replaceAll("*", "")));
  if (word.startsWith("*")) return (key = "") => (word.endsWith("*") ? key.includes(stem) : key.endsWith(whole));
  if (word.endsWith("*")) return (key = "") => key === whole || key.startsWith(stem);
  const inflected = /...[lrnd]$/.test(whole) ? whole + "e" : /[iu]$/.test(whole) ? whole + "s" : whole;
  return (key) => key === whole || key === inflected;
}

export function phraseOf(written: string, list: number, keyOf: (token: string) => string): Phrase {
  let words = written.split(/\s+/).flatMap((part) => {
    const tokens = tokensOf(part);
    return tokens.map(
      (token, at) =>
        (at === 0 && part.startsWith("*") ? "*" : "") +
        token +
        (at === tokens.length - 1 && part.endsWith("*") ? "*" : ""),
    );
  });
  // "Dairy-free", "no dairy" and "free from dairy" are one phrase: dairy, said to be absent.
  const [keys, count] = [words.map(keyOf), words.length];
  if (count > 2 && FREE.has(keys[0]) && SOURCES.has(keys[1])) words = words.slice(2);
  else if (count > 1 && LACKING.has(keys[0])) words = words.slice(1);
  else if (count > 1 && FREE.has(keys[count - 1])) words = words.slice(0, -1);
  return { list, words: words.map(wordTest), first: words[0] ?? BREAK, denying: words.length < count };
}

/** Where a phrase that starts at `from` ends. Its two words may have a list between them: "oily or sensitive skin". */
function endOf({ words }: Phrase, keys: string[], plain: string[], from: number): number | undefined {
  if (words.every((fits, offset) => fits(plain[from + offset]))) return from + words.length;
  if (words.length !== 2) return undefined;
  const opens = JOINING.has(keys[from + 1]);
  for (let at = from + 1, run = 0; at < from + LONGEST_GAP && at < keys.length; at++) {
    if (words[1](plain[at]) && opens !== JOINING.has(keys[at - 1])) return at + 1;
    if (JOINING.has(keys[at])) run = 0;
    else if (keys[at] === BREAK || GRAMMAR.has(keys[at]) || ++run >= LONGEST_ITEM) break;
  }
  return undefined;
}

/** The key of a token, for which a comma stays a comma. */
export function keysIn(language: string): (token: string) => string {
  return (token) => {
    const key = token === COMMA ? COMMA : wordKey(token);
    // In Portuguese, "no" is "in the".
    return key === "no" && language === "pt" ? "na" : key;
  };
}

/** A text's tokens, as keys and as plain keys. */
export type ReadText = { keys: string[]; plain: string[]; senses: () => Sense[] };

export function mentionAt(phrase: Phrase, { keys, plain, senses }: ReadText, from: number): Mention | undefined {
  const to = endOf(phrase, keys, plain, from);
  if (to === undefined) return undefined;
  let sense = senses()[from] === "stated" && FREE.has(keys[to]) ? senses()[to - 1] : senses()[from];
  if (phrase.denying) {
    if (sense === "stated" || sense === "doubted") return undefined;
    sense = sense === "unsuited" ? sense : "stated";
  }
  return { list: phrase.list, from, to, sense, split: to - from > phrase.words.length };
}

/** Finds the phrases of several lists in a text, in one pass. */
export function mentionFinder(lists: string[][], language = "en"): (text: string) => Mention[] {
  const keyOf = keysIn(language);
  const phrases = lists.flatMap((own, list) => own.map((phrase) => phraseOf(phrase, list, keyOf)));
  // By the start of the first word, so that a new word is tried against few phrases.
  const startOf = (word: string) =>
    /^\*|^.{0,2}\*/.test(word) ? "*" : plainKey(keyOf(word.replace("*", ""))).slice(0, 2);
  const byStart = Map.groupBy(
    phrases.filter(({ first }) => keyOf(first.replaceAll("*", "")) !== BREAK),
    ({ first }) => startOf(first),
  );
  const known = new Map<string, { key: string; plain: string; opens: Phrase[] }>();
  const read = (token: string) => {
    let word = known.get(token);
    if (!word) {
      const key = keyOf(token);
      const plain = plainKey(key);
      const possible = [...(byStart.get(plain.slice(0, 2)) ?? []), ...(byStart.get("*") ?? [])];
      known.set(token, (word = { key, plain, opens: possible.filter(({ words }) => words[0](plain)) }));
    }
    return word;
  };

  return (text) => {
    const tokens = tokensOf(separated(text)).map(read);
    const [keys, plain] = [tokens.map((word) => word.key), tokens.map((word) => word.plain)];
    const mentions: Mention[] = [];
    let senses: Sense[] | undefined;
    const whole = { keys, plain, senses: () => (senses ??= sensesOf(keys)) };
    tokens.forEach(({ opens }, from) => {
      for (const phrase of opens) {
        const mention = mentionAt(phrase, whole, from);
        if (mention) mentions.push(mention);
      }
    });
    return mentions;
  };
}

/** What in a text speaks for an answer and against it, and the longer phrases inside which neither counts. */
export type Phrases = { phrases?: string[]; against?: string[]; ignore?: string[] };

export type AnswerMention = Omit<Mention, "list"> & { answer: number; against: boolean };

/** In "dry, oily or normal skin", "dry skin" holds its own first word, but not the other items. */
export function isWithin(inner: Omit<Mention, "list">, outer: Omit<Mention, "list">): boolean {
  const holdsStart = outer.split ? outer.from === inner.from : outer.from <= inner.from;
  return holdsStart && inner.to <= outer.to && outer.to - outer.from > inner.to - inner.from;
}

/** Finds what a text says of each answer. Of an answer's phrases that overlap, the longest counts. */
export function answerFinder(answers: Phrases[], language?: string): (text: string) => AnswerMention[] {
  const find = mentionFinder(
    answers.flatMap(({ phrases = [], against = [], ignore = [] }) => [phrases, against, ignore]),
    language,
  );
  const answerOf = ({ list }: Mention) => Math.floor(list / 3);
  return (text) => {
    const all = find(text);
    const isCovered = (inner: Mention) =>
      all.some((outer) => answerOf(outer) === answerOf(inner) && outer.list !== inner.list && isWithin(inner, outer));
    return all.flatMap((mention) => {
      const { list, ...found } = mention;
      return list % 3 === 2 || isCovered(mention)
        ? []
        : { answer: answerOf(mention), against: list % 3 === 1, ...found };
    });
  };
}

/** Reads a shopper's words as the answers that they give, the most mentioned first. */
export function answersInText(answers: Phrases[], language?: string): (text: string) => number[] {
  const find = answerFinder(answers, language);
  return (text) => {
    const given = find(text).filter(({ against, sense }) => !against && sense === "stated");
    return [...Map.groupBy(given, ({ answer }) => answer)]
      .toSorted((a, b) => b[1].length - a[1].length)
      .map(([answer]) => answer);
  };
}
