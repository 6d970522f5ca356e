import { plainKey } from "../../../walk/mentions.ts";
import { BREAK, keySet, tokensOf, wordKey } from "../../../walk/phrases.ts";
import type { Language } from "../../shop/language.ts";

/** Words that say nothing of a product by themselves. */
const FUNCTION_WORDS: Record<Language, Set<string>> = {
  en: keySet(`a an the this that these those my our your his her their its it i we you me us them i'm i've who what which
    is are was were be been am have has had do does can will would should and or but if so as than when of to in on at
    for with from by about into out up too very also just some any more most something anything one want need like get
    keep make look looking`),
  de: keySet(`der die das den dem des ein eine einen einem einer mein meine meinen meinem ihr ihre ich wir sie es ist
    sind habe hat und oder aber als zu zum zur in im an am auf für mit von vom aus bei sehr etwas auch möchte suche`),
  fr: keySet(`le la les un une des du de mon ma mes votre vos je j'ai nous vous il elle est sont ai a et ou mais que qui
    à au aux en dans sur pour avec par très plus ce cette veux cherche`),
  es: keySet(`el la los las un una unos unas mi mis tu tus su sus yo es son tengo y e o u pero que de del a al en con
    para por muy más algo lo se este esta quiero busco`),
  pt: keySet(`o a os as um uma meu minha seu sua eu você é são tenho e ou mas que de do da dos das em no na nos nas ao
    à com para pra por muito mais algo se este esta quero procuro`),
};

const ENDINGS: Record<Language, RegExp> = {
  en: /(?<=...)(iness|ness|ation|ating|ated|ate|ing|ion|ive|ity|ed|er|e|y)$/,
  de: /(?<=....)(ungen|ung|heit|keit|en|er|em|e)$/,
  fr: /(?<=....)(ation|ante?|euse|eux|ee|er|e)$/,
  es: /(?<=...)(acione?|ante|ad[oa]|id[oa]|ar|er|ir|[aeo])$/,
  pt: /(?<=...)(acao|acoe|ante|ad[oa]|id[oa]|ar|er|ir|ao|oe|[aeo])$/,
};

/** What the forms of a word share: "frizz" and "frizzy", "run" and "running". Good for a guess, not for a tick. */
export function stemOf(key: string, language: Language): string {
  return plainKey(key)
    .replace(ENDINGS[language], "")
    .replace(/(?<=..)(\p{L})\1$/u, "$1");
}

export function isContentWord(key: string, language: Language): boolean {
  return key !== BREAK && !FUNCTION_WORDS[language].has(key);
}

/** The words of a text that carry its meaning, in lower case. */
export function contentWords(text: string, language: Language): string[] {
  return tokensOf(text.toLowerCase()).filter((word) => isContentWord(wordKey(word), language));
}

export function stemsOf(text: string, language: Language): string[] {
  return [...new Set(contentWords(text, language).map((word) => stemOf(wordKey(word), language)))];
}
