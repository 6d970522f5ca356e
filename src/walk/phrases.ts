/** A word, or a mark that ends a clause. A hyphen inside a word counts as a space: "off-road" is "off road". */
const TOKEN = /(?:\d+[.,](?=\d))?[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)?|[.,;:!?()\n–—。、，！？]|\s-+\s/gu;
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]/;
const WORD = /^[\p{L}\p{N}]/u;

/** The key of every mark. */
export const BREAK = ".";

/** Keys for the words of a list that is written with spaces between them. */
export function keySet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).map(wordKey));
}

const DENIALS = keySet(`not no never nor neither hardly rarely cannot dont doesnt didnt wont wouldnt cant isnt wasnt
  havent nicht kein keine keinen nie pas jamais nunca não niet geen inte ikke не нет`);
const NARROW_DENIALS = keySet("non without ohne sans sin senza sem zonder без");
/** What follows these is not denied: "no trouble towing", "doesn't sting my sensitive skin". */
const RESETS = keySet(`. but and because since so although though while when except i we my our only wait beat better
  problem issue trouble complaint worry aber mais pero`);
/** How many words a denial reaches over. */
const REACH = 6;
const NARROW_REACH = 2;

let segmenter: Intl.Segmenter | undefined;

/** A text's words and marks, as written. */
export function tokensOf(text: string): string[] {
  const tokens = text.normalize().match(TOKEN) ?? [];
  if (!UNSPACED.test(text)) return tokens;
  const words = (segmenter ??= new Intl.Segmenter("en", { granularity: "word" }));
  return tokens.flatMap((token) =>
    UNSPACED.test(token) ? Array.from(words.segment(token), ({ segment }) => segment) : token,
  );
}

/** What a word shares with its capitalised, plural and possessive forms. */
export function wordKey(token: string): string {
  if (!WORD.test(token)) return BREAK;
  const word = token.toLowerCase().replace("’", "'").replace(/'s$/, "");
  if (word.endsWith("n't")) return "not";
  if (word.length < 4) return word;
  return word
    .replace(/(?<=..)ies?$/, "y")
    .replace(/(?<=ss|sh|ch|x)es?$/, "")
    .replace(/(?<![sui])s$/, "");
}

/** For each key of a text, whether it is denied, as "towing" is in "not for towing". */
export function denials(keys: string[]): boolean[] {
  let reach = 0;
  return keys.map((key) => {
    if (reach > 0 && RESETS.has(key)) reach = 0;
    const denied = reach-- > 0;
    if (DENIALS.has(key)) reach = REACH;
    else if (NARROW_DENIALS.has(key)) reach = NARROW_REACH;
    return denied;
  });
}
