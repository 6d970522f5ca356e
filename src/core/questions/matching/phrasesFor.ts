import { keysIn, mentionFinder, type Phrases, sensesOf, separated } from "../../../walk/mentions.ts";
import { BREAK, keySet, tokensOf, wordKey } from "../../../walk/phrases.ts";
import type { Language } from "../../shop/language.ts";
import type { Knowledge, KnownAnswer } from "./knownAnswers.ts";
import { contentWords, isContentWord, stemOf, stemsOf } from "./stems.ts";

export type AnswerPhrases = Required<Phrases> & { suggested: string[] };

const OR = keySet("or oder ou o");
const DENYING = keySet("no not non without free ohne kein keine nicht frei sans pas sin libre sem não livre");
/** They change the meaning of the word before them: "working out" is not "work". */
const PARTICLES = keySet("out up");
/** These only introduce an answer: "for my dog". */
const OPENERS = keySet(`i i'm we have am want need for a an the my our ich habe für mein meine meinen
  ein eine einen j'ai pour mon ma mes un une le la les tengo para mi mis el los las una tenho meu minha um uma`);

/** The phrases of an answer that the merchandiser has typed. Only those in `phrases` are sure enough to earn a tick. */
export function phrasesFor(label: string, knowledge: Knowledge): AnswerPhrases {
  const { language } = knowledge;
  const { phrases = [], against = [], ignore = [] } = sameAnswer(label, knowledge)?.answer ?? {};
  const sure = [...new Set([...ownPhrases(label, language), ...phrases])];
  const terms = termsOf(label, language);
  // The words of "no added sugar" would find the opposite.
  const loose = terms.some(({ denied }) => denied) ? [] : terms.map(({ word }) => word);
  return { phrases: sure, against, ignore, suggested: [...new Set(loose).difference(new Set(sure))] };
}

/** The library's answer with the same meaning. To be among its phrases is too little: not all that is sweet is vanilla. */
export function sameAnswer(label: string, { language, known }: Knowledge): KnownAnswer | undefined {
  const particlesOf = (text: string) =>
    tokensOf(text)
      .map(wordKey)
      .filter((key) => PARTICLES.has(key))
      .join();
  const alike = known.filter(({ answer }) => particlesOf(answer.label) === particlesOf(label));
  const saysSame = (other: string | undefined, written: Language, implied: string[]) => {
    const [typed, stems] = [stemsOf(label, written), stemsOf(other ?? "", written)];
    const differing = [...new Set(typed).symmetricDifference(new Set(stems))];
    const shared = typed.filter((stem) => stems.includes(stem));
    return shared.some((stem) => !implied.includes(stem)) && differing.every((stem) => implied.includes(stem));
  };
  const keys = (text: string) => contentWords(text, language).map(wordKey).join(" ");
  // Stems alone would take "cleaner" for "clean".
  const isNamed = ({ label: own, phrases = [] }: KnownAnswer["answer"]) =>
    keys(own) === keys(label) || mentionFinder([phrases], language)(label).some(({ sense }) => sense === "stated");
  return (
    alike.find(({ answer }) => keys(label) !== "" && keys(answer.label) === keys(label)) ??
    alike.find(({ answer, implied }) => saysSame(answer.label, language, implied) && isNamed(answer)) ??
    alike.find(({ english }) => english && saysSame(english.label, "en", []) && isNamed(english))
  );
}

/** The answer as it stands, or each of its alternatives: "for dry or oily skin" gives "dry skin" and "oily skin". */
function ownPhrases(label: string, language: Language): string[] {
  const tokens = tokensOf(separated(label.toLowerCase().replaceAll(/(?<=\p{L}) ?\/ ?(?=\p{L})/gu, " or ")));
  const isOr = (token: string) => OR.has(token) && (token !== "o" || language === "es");
  const hasAlternatives = tokens.some(isOr);
  const parts: string[][] = [[]];
  for (const token of tokens) {
    const part = parts[parts.length - 1];
    if (isOr(token) || (hasAlternatives && token === ",")) parts.push([]);
    else if (wordKey(token) !== BREAK && (part.length > 0 || !OPENERS.has(wordKey(token)))) part.push(token);
  }
  const said = parts.filter((part) => part.some((word) => isContentWord(wordKey(word), language)));
  // A lone word shares the noun or the denial of a longer alternative: "no nuts or eggs", "piel seca o grasa".
  const [first, last] = [said[0], said[said.length - 1]];
  return said.map((part) => {
    if (part.length > 1) return part.join(" ");
    return [...(first.length > 1 ? first.slice(0, -1) : []), ...part, ...last.slice(1)].join(" ");
  });
}

/** The words of an answer that carry its meaning, each with its place among the tokens. "No sugar" has one, denied. */
export function termsOf(label: string, language: Language) {
  const tokens = tokensOf(separated(label.toLowerCase()));
  const senses = sensesOf(tokens.map(keysIn(language)));
  const isDenial = senses.some((sense) => sense !== "stated");
  return tokens.flatMap((word, at) => {
    const key = wordKey(word);
    if (!isContentWord(key, language) || (isDenial && DENYING.has(key))) return [];
    return { word, stem: stemOf(key, language), at, denied: senses[at] !== "stated" };
  });
}
