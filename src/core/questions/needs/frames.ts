import { sum } from "../../lib/numbers.ts";
import * as english from "./english.ts";
import type { LexiconEntry } from "./lexicon.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import type { Term } from "./terms.ts";

/** The grammatical frames in which a term can stand. */
export type GrammarFrame =
  | "wish" // "I needed a side pocket", "looking for something light"
  | "purpose" // "great for hiking", "we go fishing"
  | "self" // "I have dry skin", "I'm a nurse", "for my eczema"
  | "habit" // "I carry a laptop"
  | "setting" // "in the snow"
  | "feature" // "one with a pool"
  | "owned" // "my dog"
  | "judged" // "the zip is", which is how a product's parts are spoken of
  | "none";

const MOST_SKIPPED = 4;

/** Counts the frames of a term's mentions. `kinds` are the words for the products themselves, such as "bike". */
export function frameCounter({ corpus, vocabulary }: ReviewAnalysis, lexicon: LexiconEntry[], kinds: Set<number>) {
  const { words, keys, spelled, spellings } = corpus;
  const keyAt = (place: number) => keys[words[place] ?? 0];
  const leading = keys.map((key) =>
    [english.ARTICLES, english.MINE, english.QUANTITIES, english.PRAISE].some((list) => list.has(key)),
  );

  const frameAt = (term: Term, place: number): GrammarFrame => {
    const next = place + term.words.length;
    const quality = lexicon[words[next - 1]].class === "adjective";
    const activity = keyAt(next - 1).endsWith("ing");
    const skips = (word: number) => leading[word] || (quality && lexicon[word].class === "adjective");
    let from = place;
    while (place - from < MOST_SKIPPED && skips(words[from - 1])) from--;
    const [cue, before, first] = [keyAt(from - 1), keyAt(from - 2), keyAt(from)];

    // A noun that follows is what the phrase is about: "for the door handle" says nothing about doors.
    const modifies = lexicon[words[next]].class === "noun";
    if (modifies && !activity && !kinds.has(words[next])) return "none";
    if (english.WANTING.has(cue)) {
      // "It needs oil" and "the chain needed oiling" are no wishes.
      const itsOwn = before === "it" || /s$/i.test(spellings[spelled[from - 1]]);
      return itsOwn || (activity && !english.SPEAKERS.has(before)) ? "none" : "wish";
    }
    if ((cue === "for" && english.SEEKING.has(before)) || (cue === "with" && before === "something")) return "wish";
    // In "for dry and tired feet", "dry" alone is not the need.
    if (quality && lexicon[words[next - 1]].noun < 0.25 && !english.ARTICLES.has(first)) return "none";

    const mine = english.MINE.has(first);
    // "I have owned" is a tense.
    if (cue === "have" && from === place && lexicon[words[place]].class === "verb") return "none";
    if (isAboutSelf(cue, before, first) || (mine && (cue === "for" || cue === "with"))) return "self";
    if (vocabulary.trade.has(before) && !english.SUITING.has(before)) return "none";
    if (cue === "for" && (from === place || english.SUITING.has(before))) return "purpose";
    if ((activity || keyAt(place) === "off") && english.DOING.has(cue) && from === place) return "purpose";
    if (english.HABITS.has(cue) && english.SPEAKERS.has(before)) return "habit";
    const simile = [3, 4, 5].some((back) => keyAt(from - back) === "like");
    if ((english.PLACING.has(cue) || keyAt(place) === "off") && !simile) return "setting";
    if (cue === "with") return "feature";
    if (mine) return "owned";
    return english.DESCRIBING.has(keyAt(next)) ? "judged" : "none";
  };

  return (term: Term): Record<GrammarFrame, number> => {
    const counts = { wish: 0, purpose: 0, self: 0, habit: 0, setting: 0, feature: 0, owned: 0, judged: 0, none: 0 };
    for (const place of term.places) counts[frameAt(term, place)]++;
    return counts;
  };
}

function isAboutSelf(cue: string, before: string, first: string): boolean {
  if (cue === "have") return english.SPEAKERS.has(before) && first !== "the";
  if (cue === "from" || cue === "to") return /^(suffer|prone|allergic)/.test(before);
  const opens = cue === "i'm" || cue === "am" || (cue === "as" && before === ".");
  return opens && (first === "a" || first === "an");
}

/**
 * How strongly frames mark a term as a need, where 1 is enough: those that state one, and those that imply one.
 * Each count is lowered by its standard error, so that a few chance mentions prove nothing. `chosen` is the share of
 * mentions that tie it to a choice, and `framed` adds those that judge it.
 */
export function frameStrengths(frames: Record<GrammarFrame, number>) {
  const mentions = sum(Object.values(frames));
  const share = (count: number) => (count < 3 ? 0 : (count - Math.sqrt(count)) / mentions);
  // "In the pocket" is no setting, since pockets are judged too.
  const setting = frames.judged > frames.setting / 5 ? 0 : frames.setting;
  return {
    stated: share(frames.wish) / 0.018 + share(frames.purpose + frames.self + frames.habit) / 0.08,
    implied: share(frames.feature) / 0.07 + share(setting) / 0.3,
    chosen: share(frames.wish + frames.purpose + frames.self + frames.feature),
    framed: (mentions - frames.none - frames.setting - frames.owned) / mentions,
  };
}
