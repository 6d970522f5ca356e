import type { Bundle } from "../../../walk/bundle.ts";
import type { BundleSources } from "../toBundle.ts";

/** "For feeling cold" would say the opposite of what is meant, and "For light on my feet" is no English. */
const READS_AFTER_FOR = /^(?!\w+ing\b|(For|No)\b|Any|Either|.*\bmy\b)\p{Lu}(?!\p{Lu})/u;
const OF_THE_BODY = / (hair|skin|scalp|feet)$/;

/**
 * A tick beside "Dryness" reads as a fault, so Asktree's own English for a problem, a kind of skin or an audience becomes "For dryness".
 * A reason in the first language never stands in for an answer that is translated.
 */
export function withReasonWords(bundle: Bundle, { fit }: BundleSources): Bundle {
  const isEnglish = /^en\b/.test(bundle.languages?.[0] ?? "en");
  const questions = bundle.questions.map((question, index) => {
    const { advice, filter, source, answers } = fit.questions[index];
    const isOurs = source === "library" && advice?.language === "en";
    const takesFor = (label: string) =>
      isEnglish && (filter?.role === "audience" || (isOurs && (advice.concerns || OF_THE_BODY.test(label))));
    const usual = question.answers.flatMap(({ label }, place): [number, string][] =>
      takesFor(label) && label === answers[place].label && READS_AFTER_FOR.test(label)
        ? [[place, `For ${label[0].toLowerCase()}${label.slice(1)}`]]
        : [],
    );
    if (usual.length === 0 && !question.reason) return question;
    const reason = { ...Object.fromEntries(usual), ...question.reason };
    const translations = Object.entries(question.translations ?? {}).map(([language, phrasing]) => {
      const labels = Object.entries(phrasing.labels ?? {}).filter(([place]) => place in reason);
      return [language, { ...phrasing, reason: { ...Object.fromEntries(labels), ...phrasing.reason } }];
    });
    return { ...question, reason, translations: question.translations && Object.fromEntries(translations) };
  });
  return { ...bundle, questions };
}
