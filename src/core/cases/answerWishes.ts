import { OTHER } from "../questions/question.ts";
import { hullOf, spansOf } from "../questions/spans.ts";
import { keyOf } from "../lib/text.ts";
import type { AskedAnswer, AskedQuestion } from "../shop/visit.ts";
import type { QueryCase } from "./case.ts";
import { type Feature, YES_VALUE } from "./feature.ts";
import { decodeYesNo } from "../questions/yesNo.ts";
import { matchFeatureId, needFeatureId, productFeatureId, type Wish } from "../shop/wish.ts";

/** Features by their own ids, and by the ids of the questions that ask for them and of the answers merged into them. */
export type Vocabulary = ReadonlyMap<string, Feature>;

type Chosen = AskedAnswer & { sizes?: string[] };

const tagId = ({ id }: AskedAnswer) => needFeatureId(id);

/** The general wishes that only a question can state: one for each tag, and one for a question that the merchandiser wrote. */
export function featuresAsked({ id, text, source, answers, whether }: AskedQuestion): Feature[] {
  if (whether) return featuresAsked(whether.question);
  const plain = answers.flatMap(unmerged);
  if (source === "reviews")
    return plain.map((tag) => ({ id: tagId(tag), name: tag.label, about: "wish", levels: [YES_VALUE] }));
  const levels = plain.map((answer) => ({ key: answer.id, label: answer.label }));
  return source === "own" ? [{ id, name: text, about: "wish", levels }] : [];
}

/** What choosing these answers states. It is read from their ids, so that a visit to an older finder reads the same. */
export function answerWishes(vocabulary: Vocabulary, question: AskedQuestion, chosen: Chosen[]): Wish[] {
  const { id, source, answers, whether } = question;
  if (chosen.length === 0) return [];
  if (whether) return answerWishes(vocabulary, whether.question, decodeYesNo(whether, chosen[0] === answers[0]).chosen);
  const plain = chosen.flatMap(unmerged);
  const matches = new Set(plain.flatMap((answer) => vocabulary.get(matchFeatureId(id, answer.id))?.id ?? []));
  if (matches.size > 0) return Array.from(matches, (feature) => ({ feature, values: [YES_VALUE.key] }));
  if (source === "reviews") return plain.map((tag) => ({ feature: tagId(tag), values: [YES_VALUE.key] }));
  const sizes = plain.flatMap((answer) => answer.sizes ?? []).map(keyOf);
  // The second question about the type has the group after its facet.
  const facet = sizes.length > 0 ? "size" : id.replace(/^catalog:/, "").replace(/:(rest$|group:).*/, "");
  const feature = vocabulary.get(source === "catalog" ? productFeatureId(facet) : id);
  if (!feature) return [];
  if (feature.scale) return rangeWish(feature.id, plain, feature.scale.decimals);

  const keyIn = (answer: AskedAnswer) => (source === "own" ? answer.id : answer.id.replace(/^is:/, ""));
  const named = new Set(answers.flatMap(unmerged).map(keyIn));
  const others = feature.levels.map(({ key }) => key).filter((key) => !named.has(key));
  const values = sizes.length > 0 ? sizes : plain.flatMap((answer) => (answer.id === OTHER ? others : keyIn(answer)));
  return values.length > 0 ? [{ feature: feature.id, values: [...new Set(values)] }] : [];
}

/** Puts each statement in its part of a case. Of two on one feature, the later holds. */
export function sortedOut(vocabulary: Vocabulary, stated: Wish[]): Omit<QueryCase, "bag"> {
  const latest = new Map<string, Wish>();
  for (const wish of stated) latest.set(wish.feature, wish);
  const parts: Record<Feature["about"] | "gone", Wish[]> = { product: [], wish: [], shopper: [], gone: [] };
  for (const wish of latest.values()) parts[vocabulary.get(wish.feature)?.about ?? "gone"].push(wish);
  return { general: parts.wish, items: parts.product.length > 0 ? [parts.product] : [], shopper: parts.shopper };
}

function rangeWish(feature: string, chosen: AskedAnswer[], decimals: number): Wish[] {
  const { from, below } = hullOf(spansOf(chosen.map(({ id }) => id)));
  if (chosen[0].id.startsWith("upto:")) return Number.isFinite(below) ? [{ feature, to: below }] : [];
  if (!Number.isFinite(from) && !Number.isFinite(below)) return [];
  const to = Number((below - 10 ** -decimals).toFixed(decimals));
  return [{ feature, from: Number.isFinite(from) ? from : undefined, to: Number.isFinite(to) ? to : undefined }];
}

function unmerged(answer: Chosen): Chosen[] {
  return answer.parts?.flatMap(unmerged) ?? [answer];
}
