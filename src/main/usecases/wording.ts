import { InputError } from "../../core/lib/inputError.ts";
import { withDescriptions } from "../../core/publish/wording/describe.ts";
import { languageName, languagesOf, withLanguages } from "../../core/finder/languages.ts";
import { lendsPicture, type Picture, pictureBytes, pictured } from "../../core/finder/pictures.ts";
import { type AnswerLocation, locationKey } from "../../core/finder/textLocation.ts";
import { translated } from "../../core/publish/wording/translations.ts";
import { faultIn } from "../../core/publish/wording/typed.ts";
import { unusedWords, withoutUnused } from "../../core/publish/wording/unused.ts";
import { flattened, finderTexts } from "../../core/publish/wording/finderTexts.ts";
import { reworded, type Written, writtenIn, type Translation } from "../../core/finder/wording.ts";
import { screensOf } from "../../walk/bundle.ts";
import { wordsOn } from "../../walk/words.ts";
import { keyOf } from "../../core/lib/text.ts";
import { curate, type FinderRequest, openFinder } from "./finder.ts";
import { checkUnchanged } from "./unchanged.ts";
import { productSearch } from "../../core/shop/search.ts";

const PRODUCTS_SHOWN = 24;
const PARTS = {
  text: "a question",
  help: "a help text",
  answer: "an answer",
  detail: "a second line",
  reason: "a reason",
  advice: "advice",
  widget: "a widget text",
};

/** All that the finder says, in every language. */
export function listWording(request: FinderRequest) {
  const finder = openFinder(request);
  const { lines } = finderTexts(finder);
  return {
    languages: languagesOf(finder),
    lines: withDescriptions(lines, finder),
    unused: unusedWords(finder),
  };
}

/** A step's question, then those after "Not sure". Each has its lines for `everywhere`, and for `here` alone. */
export function wordingAt(request: FinderRequest, stepId: string) {
  const finder = openFinder(request);
  const { steps, questions } = finder.fit;
  const book = finderTexts(finder);
  const step = steps.find(({ id }) => id === stepId);
  const onward =
    step?.unsure === undefined ? step?.fallbacks.map((screen) => ({ ...step, screen })) : [steps[step.unsure]];
  const asked = steps.flatMap(screensOf).map(({ question }) => questions[question].id);
  const screens = (step ? [step, ...(onward ?? [])] : []).flatMap(({ id, screen }) => {
    const shared = screen && book.questions.get(screen.question);
    const here = screen && book.linesAt(id, screen);
    if (!screen || !shared || !here) return [];
    const answers = shared.answers.filter(([number]) => screen.answers.includes(number));
    return {
      everywhere: flattened({ ...shared, answers }),
      here: flattened(here),
      uses: asked.filter((question) => question === questions[screen.question].id).length,
      question: screen.question,
    };
  });
  return { languages: languagesOf(finder), screens };
}

/** `was` is the text that the page showed. */
export function reword(request: FinderRequest, written: Written, was?: string): void {
  checkWords(written);
  checkDistinct(request, written);
  curate(request, `Reword ${PARTS[written.spot.part]}`, (curation) => {
    checkNotOverwritten(writtenIn(curation), written, was);
    return reworded(curation, written);
  });
}

/** Says that machine-made texts may stand as they are. */
export function acceptWording(request: FinderRequest, texts: string[]): void {
  curate(request, "Accept a wording", ({ accepted = [] }) => ({ accepted: [...new Set([...accepted, ...texts])] }));
}

export function setPicture(request: FinderRequest, spot: AnswerLocation, picture?: Picture): void {
  curate(request, picture ? "Give an answer a picture" : "Remove a picture", (curation) =>
    pictured(curation, spot, picture),
  );
}

/** The first few products that could lend a picture, and how much of the room for files is taken. */
export function pictureChoices(request: FinderRequest, search: string) {
  const { storefront, curation } = openFinder(request);

  return {
    products: productSearch(storefront.products.filter(lendsPicture))(search, PRODUCTS_SHOWN).products,
    bytes: pictureBytes(curation.pictures ?? []),
  };
}

export function setLanguages(request: FinderRequest, tags: string[], was?: unknown): void {
  const { fit } = openFinder(request);
  curate(request, "Change the languages", (curation) => {
    checkUnchanged("the languages", was, languagesOf({ curation, fit }));
    return withLanguages(tags);
  });
}

export function translate(request: FinderRequest, translations: Translation[], was?: string): void {
  const { fit } = openFinder(request);
  curate(request, "Translate", (curation) => {
    for (const translation of translations) {
      const { language, source } = translation;
      checkWords(translation);
      if (languagesOf({ curation, fit }).indexOf(language) < 1)
        throw new InputError(`This finder is not translated into ${languageName(language)}. Add that language first.`);
      const rivals = curation.translations?.filter((other) => other.language === language && other.source === source);
      checkNotOverwritten(rivals ?? [], translation, was);
    }
    return translated(curation, finderTexts(openFinder(request)).lines, translations);
  });
}

export function forgetUnusedWords(request: FinderRequest): void {
  curate(request, "Delete unused words", () => withoutUnused(openFinder(request)));
}

function checkNotOverwritten(stored: Written[], { spot, text }: Written, was?: string): void {
  const now = stored.find((other) => locationKey(other.spot) === locationKey(spot))?.text;
  if (now !== undefined && now !== text) checkUnchanged("this text", was, now);
}

/** No screen may offer two answers in the same words. */
function checkDistinct(request: FinderRequest, { spot, text }: Written): void {
  if (spot.part !== "answer" || text === "") return;
  const { fit, bundle } = openFinder(request);
  for (const [index, step] of bundle.steps.entries())
    for (const screen of spot.step === undefined || spot.step === fit.steps[index].id ? screensOf(step) : []) {
      const { id, answers } = fit.questions[screen.question];
      const place =
        id === spot.question ? screen.answers.findIndex((answer) => answers[answer].id === spot.answer) : -1;
      if (
        place >= 0 &&
        wordsOn(bundle, screen, []).labels.some((label, other) => other !== place && keyOf(label) === keyOf(text))
      )
        throw new InputError(
          `This question has the answer “${text}” already. Merge the two in the flowchart, or use other words.`,
        );
    }
}

function checkWords(written: Written): void {
  const fault = faultIn(written);
  if (fault) throw new InputError(fault);
}
