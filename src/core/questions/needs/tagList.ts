import { answersInText } from "../../../walk/mentions.ts";
import { MIN_SHOPPERS } from "../question.ts";
import type { ReviewText } from "./corpus.ts";
import { shoppersOf, type Tag } from "./tag.ts";
import { chosenTags } from "./tagChoices.ts";
import { topicsOf } from "./topics.ts";
import type { TagChoices } from "../../shop/shop.ts";

/** What mining leaves for the Questions screen. `reviews` are those that were read, of `written` in all. */
export type MinedReviews = {
  english: boolean;
  written: number;
  reviews: ReviewText[];
  tags: Tag[];
  /** Per phrase of a tag: the reviews that hold it. */
  mentions: Map<string, number[]>;
};

const SAMPLES = 3;
/** A sentence of this length shows a word in use, and fits on a line. */
const SAMPLE_LENGTH = { least: 30, most: 75 };
const SAMPLES_TRIED = 12;

/** Answers the Questions screen from what was mined, so that no edit reads the reviews again. */
export function tagList({ english, written, reviews, tags: mined, mentions: known }: MinedReviews) {
  const search = (phrase: string) => {
    const match = answersInText([{ phrases: [phrase] }]);
    return reviews.flatMap(({ text }, review) => (match(text).length > 0 ? [review] : []));
  };
  const mentionsOf = (phrases: string[]) => {
    for (const phrase of phrases) if (!known.has(phrase)) known.set(phrase, search(phrase));
    return [...new Set(phrases.flatMap((phrase) => known.get(phrase) ?? []))];
  };

  const samplesOf = (phrases: string[], mentions: number[]) => {
    const match = answersInText([{ phrases }]);
    const sentences = mentions
      .slice(0, SAMPLES_TRIED)
      .flatMap(
        (review) => reviews[review].text.split(/(?<=[.!?])\s+|\n|(?<=。)/).find((each) => match(each).length > 0) ?? [],
      );
    const misfit = ({ length }: string) => Math.max(0, SAMPLE_LENGTH.least - length, length - SAMPLE_LENGTH.most);
    return [...new Set(sentences)].toSorted((a, b) => misfit(a) - misfit(b)).slice(0, SAMPLES);
  };

  /** How many reviews some phrases match, and whether that is enough for a box. */
  const matchesOf = (phrases: string[]) => {
    const mentions = mentionsOf(phrases);
    const enough = shoppersOf(mentions, reviews).size >= MIN_SHOPPERS;
    return { count: mentions.length, enough, samples: samplesOf(phrases, mentions) };
  };

  return {
    matchesOf,
    under(choices: TagChoices) {
      const { tags, lost } = chosenTags(mined, choices.tags);
      const used = tags.filter(({ choice }) => !choice.banned);
      const grouped = () =>
        topicsOf(
          used,
          used.map(({ phrases }) => mentionsOf(phrases)),
          reviews,
        ).map(({ id, label, members, phrases }) => ({ id, label, members, count: mentionsOf(phrases).length }));
      return {
        english,
        written,
        read: reviews.length,
        tags: tags.map((tag) => ({ ...tag, ...matchesOf(tag.phrases) })),
        topics: choices.topics ? grouped() : null,
        lost,
      };
    },
  };
}
