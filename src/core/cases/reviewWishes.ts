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
  const byReview = shop.reviewTexts.map((): Wish[] => []);
  answers.forEach(({ wish }, at) => mentions[at].forEach((review) => byReview[review].push(wish)));
  byReview.forEach((own, review) => own.length > 0 && wishes.set(shop.reviewTexts[review].text, own));
  return wishes;
}
