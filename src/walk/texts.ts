/** The widget's own words, in English. `{name}` is filled in. */
export const TEXTS = {
  notSure: "Not sure",
  none: "None of these",
  again: "And any of these?",
  next: "Next",
  back: "Back",
  restart: "Start over",
  question: "Question {number}",
};
