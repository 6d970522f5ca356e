import { tally } from "../text.ts";
import type { Corpus } from "./corpus.ts";
import type { Term } from "./terms.ts";

const ENOUGH_MENTIONS = 200;

/** A term as shoppers most often write it: in small letters unless it is an acronym, and with its hyphens. */
export function spellingOf({ reviews, spelled, spellings }: Corpus, term: Term): string {
  const written = term.places.slice(0, ENOUGH_MENTIONS).map((place, at) => {
    const tokens = term.words.map((_, offset) => spellings[spelled[place + offset]]);
    const text = reviews[term.reviews[at]].text;
    return tokens.reduce((phrase, token, offset) => {
      const joint = offset === 0 ? "" : text.includes(`${tokens[offset - 1]}-${token}`) ? "-" : " ";
      return (
        phrase +
        joint +
        (/^.[^\p{Lu}]*$/u.test(token) && !/^\p{Lu}\d/u.test(token) ? token.toLowerCase() : token).replace(/['’]s$/, "")
      );
    }, "");
  });
  const [[commonest]] = tally(written);
  return commonest;
}
