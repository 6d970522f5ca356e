import type { Bundle } from "../../../walk/bundle.ts";
import { serviceOf } from "../../../walk/signUp.ts";
import { fieldOf, type FieldSubject } from "../../finder/signUp.ts";
import { searchKey } from "../../lib/text.ts";
import { contentWords } from "../../questions/matching/stems.ts";
import type { BundleSources, Shipped } from "../toBundle.ts";

/** Mailchimp's merge tags are no longer. */
const LONGEST = 10;

/** The words come from what shoppers read, since a question's id may hold the name of a private column. */
export function fieldSubjects({ bundle, fit }: Shipped): FieldSubject[] {
  // These are the names of Mailchimp's own fields.
  const taken = new Set(["email", "address", "phone", "birthday"]);
  return Array.from(
    Map.groupBy(fit.questions, (_, index) => bundle.questions[index].text),
    ([text, alike]) => {
      const role = alike[0].filter?.role ?? "other";
      const [longest = "answer"] = contentWords(text, fit.language ?? "en")
        .map((word) => searchKey(word).replaceAll(/[^a-z]/g, ""))
        .filter(Boolean)
        .toSorted((a, b) => b.length - a.length);
      const stem = role === "other" ? longest : role;
      let word = stem.slice(0, LONGEST);
      for (let count = 2; taken.has(word); count++) word = stem.slice(0, LONGEST - `${count}`.length) + count;
      taken.add(word);
      return { text, questions: alike.map(({ id }) => id), word };
    },
  );
}

/** Tells each question the field of the sign-up form that takes its answer. */
export function withAnswerFields(bundle: Bundle, { fit, curation }: BundleSources): Bundle {
  const signUp = curation.extras?.email;
  if (!signUp) return bundle;
  const fields = new Map(
    fieldSubjects({ bundle, fit }).map((subject) => [subject.text, fieldOf(subject, serviceOf(signUp), signUp.fields)]),
  );
  return {
    ...bundle,
    questions: bundle.questions.map((question) => ({ ...question, field: fields.get(question.text) })),
  };
}
