/** The words of questions and results, in English. `{name}` is filled in. */
export const FINDER_TEXTS = {
  question: "Question {number}",
  atMostLeft: "up to {number} more",
  lastQuestion: "the last one",
  size: "Size {name}",
  tickAll: "Tick all that apply.",
  notSure: "Not sure",
  none: "None of these",
  again: "And any of these?",
  next: "Next",
  back: "Back",
  restart: "Start over",
  change: "Change your answer",
  favourites: "Our favourites",
  soFar: "Best matches so far",
  results: "Your best matches",
  more: "Show more",
  describe: "Describe what you need",
  unavailable: "Sorry, the product finder is not available right now.",
  tryAgain: "Try again",
  madeUp: "This shop, its products and its shoppers are made up.",
};

/** The words of the extras, which asktree.js does not carry. */
export const EXTRA_TEXTS = {
  /** The merchandiser's own words under the heading of the results. */
  resultsIntro: "",
  why: "Why this fits you",
  oftenChosen: "Often chosen for {answers}",
  compare: "Compare",
  similar: "More like this",
  share: "Copy link",
  backToResults: "Back to results",
  topPick: "Top pick",
  alternatives: "Also worth a look",
  nearMatches: "Close matches",
  fitsAll: "Fits all your answers",
  notListed: "Not listed for: {answers}",
  cheaper: "{number} less",
  dearer: "{number} more",
  lighter: "{number} lighter",
  view: "View product",
  was: "Was",
  rated: "{number} out of 5 stars",
  colour: "Colour",
  copied: "Link copied",
  link: "Link to these results",
  updated: "This finder has changed since your answers were given. Please carry on from here.",
  compareHint: "Tick up to three.",
  comparison: "Side by side",
  price: "Price",
  similarTo: "More like {name}",
  goesWith: "Goes well with {name}",
  nothing: "Nothing fits all of your answers right now.",
  closestOne: "1 product without: {answers}",
  closest: "{number} products without: {answers}",
  option: "Choose an option",
  addToCart: "Add to cart",
  added: "Added. View cart",
  notAdded: "Sorry, it could not be added.",
  describeHint: "In your own words: what is it for, and what matters to you?",
  find: "Find my matches",
};

export const WELCOME_TEXTS = {
  welcome: "Find the one for you",
  promise: "Tell us a little about what you need, and we will show you what suits you best.",
  begin: "Get started",
  atMostQuestions: "Up to {number} questions",
};

export const POPUP_TEXTS = { open: "Help me choose", close: "Close" };

export const SET_TEXTS = {
  yourSet: "Your set",
  another: "Show another",
  total: "Total: {number}",
  addAll: "Add all to cart",
};

export const EMAIL_TEXTS = {
  email: "News and offers for you",
  emailPromise: "Leave your address, and hear from us now and then.",
  codePromise: "Sign up, and get a code for your order.",
  emailAddress: "Your email address",
  consent: "I agree that this shop may keep my address and answers, and email me.",
  send: "Send",
  skip: "Skip, and see my results",
  thanks: "Thank you! We have your address.",
  yourCode: "Your code:",
  sent: "Please check the new tab: the shop will confirm your sign-up there.",
  notSent: "Sorry, that did not work. Please check the address and try again.",
  finishThere: "Finish signing up in a new tab",
};

export const TEXTS = {
  ...FINDER_TEXTS,
  ...EXTRA_TEXTS,
  ...WELCOME_TEXTS,
  ...POPUP_TEXTS,
  ...SET_TEXTS,
  ...EMAIL_TEXTS,
};

export type TextKey = keyof typeof TEXTS;

export function interpolate(text: string, values: Record<string, string | number>): string {
  return text.replace(/{(name|number|answers)}/g, (whole, key: string) => `${values[key] ?? whole}`);
}
