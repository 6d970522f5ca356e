import { indexOfMax, range } from "../../lib/numbers.ts";
import { MIN_SHOPPERS } from "../question.ts";
import type { ReviewText } from "./corpus.ts";
import { lda } from "./lda.ts";
import { joined, shoppersOf, type Tag } from "./tag.ts";

/** The paper's number. A shop with few tags gets fewer. */
const MOST_TOPICS = 25;
const TAGS_PER_TOPIC = 3;
const MOST_DOCUMENTS = 4000;
const NAMED_TAGS = 3;

export type Topic = Tag & { members: string[] };

/**
 * Groups tags that the same shoppers use (Shopping Advisor, §4.1). Each tag joins the topic that most often drew it,
 * and a topic is ticked by any of its tags.
 */
export function topicsOf(tags: Tag[], mentions: number[][], reviews: Pick<ReviewText, "shopper">[]): Topic[] {
  const shoppers = mentions.map((own) => shoppersOf(own, reviews));
  const common = range(tags.length)
    .filter((tag) => shoppers[tag].size >= MIN_SHOPPERS)
    .toSorted((a, b) => shoppers[b].size - shoppers[a].size);
  const documents: number[][] = [];
  for (const shopper of new Set(reviews.map((review) => review.shopper))) {
    const document = range(common.length).filter((word) => shoppers[common[word]].has(shopper));
    // One tag alone says nothing about which belong together.
    if (document.length > 1 && documents.push(document) === MOST_DOCUMENTS) break;
  }
  const drawn = lda(documents, common.length, Math.min(MOST_TOPICS, Math.ceil(common.length / TAGS_PER_TOPIC)));
  const topicOf = (word: number) => (drawn[word].some(Boolean) ? indexOfMax(drawn[word]) : -1 - word);

  return [...Map.groupBy(range(common.length), topicOf).values()].map((words) => {
    const [first, ...others] = words.map((word) => tags[common[word]]);
    const members = [first, ...others].map(({ label }) => label);
    const id = others.length > 0 ? `topic:${first.id}` : first.id;
    return { ...joined(first, others), id, label: members.slice(0, NAMED_TAGS).join(" / "), members };
  });
}
