// The time of wording a made-up finder of 1,000 steps and 1,400 rows in 10 languages: npx node bench/limits/wording.ts
import { UNTOUCHED } from "../../src/core/finder/curation.ts";
import type { Fit } from "../../src/core/finder/fit.ts";
import { toBundle } from "../../src/core/publish/toBundle.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { wordingGaps } from "../../src/core/publish/wording/gaps.ts";
import { withWords } from "../../src/core/publish/wording/withWords.ts";
import { isTranslatable, finderTexts } from "../../src/core/publish/wording/finderTexts.ts";
import { NO_UNIT } from "../../src/walk/amount.ts";
import { medianTime, timed, timeText } from "../support/timing.ts";

const [QUESTIONS, ANSWERS, STEPS, RUNS] = [100, 12, 1000, 20];
const languages = ["en", "ar", "de", "es", "fr", "it", "ja", "nl", "pl", "sv"];
const screenOf = (number: number) => ({ question: number % QUESTIONS, answers: range(ANSWERS), weights: [] });

const fit: Fit = {
  belief: [0],
  productIds: ["p"],
  shoppers: 0,
  candidates: QUESTIONS,
  questions: range(QUESTIONS).map((question) => ({
    id: `shopper:topic ${question}`,
    kind: "pick-one",
    text: `What is your topic ${question}?`,
    source: "shoppers",
    column: `topic ${question}`,
    type: "yes-no",
    answers: range(ANSWERS).map((answer) => ({ id: `is:${answer}`, label: `Answer ${answer}` })),
  })),
  steps: range(STEPS).map((step) => ({
    id: `s${step}`,
    screen: screenOf(step),
    next: [],
    fallbacks: range(4).map((later) => screenOf(step + later + 1)),
    share: 0,
    reply: null,
  })),
};
const storefront = { title: "Made up", madeUp: true, currency: NO_UNIT, products: [], productAttributes: [] };
const bundle = toBundle(fit, UNTOUCHED, storefront);
const { lines } = finderTexts({ fit, curation: UNTOUCHED, storefront, bundle });
const translations = languages
  .slice(1)
  .flatMap((language) =>
    lines
      .filter(isTranslatable)
      .map(({ spot, text }) => ({ spot, language, source: text, text: `${text} (${language})` })),
  );

for (const [name, curation] of Object.entries({
  untouched: UNTOUCHED,
  translated: { ...UNTOUCHED, languages, translations },
})) {
  const finder = { fit, curation, storefront, bundle };
  for (const [job, run] of Object.entries({
    bundle: () => withWords(bundle, finder),
    gaps: () => wordingGaps(finder),
  })) {
    const time = await medianTime(RUNS, () => timed(run));
    console.log(`${lines.length} rows, ${name}, ${job}: ${timeText(time)}`);
  }
}
