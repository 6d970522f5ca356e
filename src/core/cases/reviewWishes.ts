import { firstOfEach } from "../lib/firstOfEach.ts";
import type { Progress } from "../lib/progress.ts";
import { reviewsSaying } from "../questions/needs/tag.ts";
import type { Question } from "../questions/question.ts";
import { baseQuestion } from "../questions/yesNo.ts";
import type { Shop } from "../shop/shop.ts";
import type { Wish } from "../shop/wish.ts";
import { answerWishes, type Vocabulary } from "./answerWishes.ts";

/** The wishes that each of a shop's reviews speaks of, by its text. They are the answers that training read in it. */
export function reviewWishes(
  vocabulary: Vocabulary,
  questions: Question[],
  readShop: () => Shop,
  progress: Progress,
): Map<string | null, Wish[]> {
  const worded = questions
    .map((question) => baseQuestion(question))
    .filter(({ source, advice }) => source === "reviews" || advice)
    .flatMap((question) =>
      question.answers.flatMap((answer) =>
        answerWishes(vocabulary, question, [answer]).map((wish) => ({ wish, answer })),
      ),
    );
  const answers = firstOfEach(worded, ({ wish }) => wish.feature);
  const wishes = new Map<string | null, Wish[]>();
  if (answers.length === 0) return wishes;
  const shop = readShop();
  const language = questions.find(({ advice }) => advice)?.advice?.language;
  const mentions = reviewsSaying(
    shop,
    answers.map(({ answer }) => answer),
    progress,
    language,
  );
  answers.forEach(({ wish }, at) => {
    for (const review of mentions[at]) {
      const { text } = shop.reviewTexts[review];
      const own = wishes.get(text) ?? [];
      if (own.at(-1) !== wish) wishes.set(text, [...own, wish]);
    }
  });
  return wishes;
}
