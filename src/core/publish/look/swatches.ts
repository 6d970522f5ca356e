import type { Bundle } from "../../../walk/bundle.ts";
import { searchKey } from "../../lib/text.ts";
import { OTHER } from "../../questions/question.ts";
import { colourNamed } from "../../shop/colours.ts";
import type { BundleSources } from "../toBundle.ts";

/** The basic colours by their English names, then the shades that look too unlike those to share a swatch. */
const PAINTS = new Map(
  Object.entries({
    black: "#1a1a1a",
    white: "#ffffff",
    grey: "#8c8f94",
    silver: "#c8cbd0",
    gold: "#d4af37",
    red: "#d0282f",
    pink: "#f2a0bd",
    orange: "#f28123",
    yellow: "#f7d633",
    green: "#2f8a4c",
    blue: "#2563c9",
    purple: "#7a45a8",
    brown: "#7a4e2d",
    beige: "#dfcdae",
    navy: "#1c2a4d",
    marino: "#1c2a4d",
    teal: "#1b7f82",
    turquoise: "#3cc4c4",
    aqua: "#6fd6dc",
    celeste: "#9ccbf0",
    olive: "#6b7036",
    oliv: "#6b7036",
    khaki: "#a89a6b",
    lime: "#a6d62e",
    burgundy: "#6d1a2d",
    bordeaux: "#6d1a2d",
    maroon: "#6d1a2d",
    fuchsia: "#d6248c",
    lilac: "#c3a6dd",
    ivory: "#f8f3e3",
    tan: "#c49a6c",
    camel: "#bb8f58",
    taupe: "#94857a",
    charcoal: "#3d4045",
    anthracite: "#3d4045",
    anthrazit: "#3d4045",
  }),
);
const LIGHT = /^(light|pale|sky|hell|clair|claro)$/;
const DARK = /^(dark|deep|dunkel|fonce|oscuro|escuro)$/;
const FINISH = /^(matte?|gloss|glossy|fluo|neon|heather|heathered|metallic)$/;
const MOST_PAINTS = 3;
/** For "Something else". */
const EVERY_COLOUR = "conic-gradient(#d0282f,#f7d633,#2f8a4c,#2563c9,#7a45a8,#d0282f)";

function paintOf(word: string): string | undefined {
  return PAINTS.get(word) ?? PAINTS.get(colourNamed(word)?.en.toLowerCase() ?? "");
}

function wordsIn(text: string): string[] {
  return searchKey(text)
    .replaceAll(/\b(hell|dunkel)(?=\p{L})/gu, "$1 ")
    .split(/\P{L}+/u)
    .filter(Boolean);
}

/** Whether a word is a colour, says which shade or finish of one is meant, or is neither. */
export function colourPartOf(word: string): "colour" | "shade" | undefined {
  const words = wordsIn(word);
  if (words.length === 0 || !words.every((each) => paintOf(each) || [LIGHT, DARK, FINISH].some((it) => it.test(each))))
    return undefined;
  return words.some(paintOf) ? "colour" : "shade";
}

/** The CSS `background` that shows the colours in a text, if it names any. */
export function swatchOf(text: string): string | undefined {
  const words = wordsIn(text.replace(/\b(?:(navy|olive|lime) (?:blue|green)|azul (marino))\b/i, "$1$2"));
  const paints = [...new Set(words.flatMap((word) => paintOf(word) ?? []))].slice(0, MOST_PAINTS);
  if (paints.length > 1) {
    const edge = (place: number) => `${Math.round((100 * place) / paints.length)}%`;
    return `linear-gradient(135deg,${paints.map((paint, at) => `${paint} ${edge(at)} ${edge(at + 1)}`).join()})`;
  }
  const tint = words.some((word) => LIGHT.test(word)) ? "#fff" : words.some((word) => DARK.test(word)) && "#000";
  return paints[0] && tint ? `color-mix(in srgb,${paints[0]} 55%,${tint})` : paints[0];
}

/** Swatches go to the filter on colour, and to any question whose answers are nothing but colours. */
export function withSwatches(bundle: Bundle, { fit }: BundleSources): Bundle {
  if (bundle.look?.swatches === false) return bundle;
  const questions = bundle.questions.map((question, index) => {
    const { filter, answers } = fit.questions[index];
    const named = answers.filter(({ id }) => id !== OTHER);
    const isColour = filter?.role === "colour" || named.every(({ label }) => colourPartOf(label) === "colour");
    if (!isColour || !named.some(({ label }) => swatchOf(label))) return question;
    return {
      ...question,
      answers: question.answers.map((answer, place) => {
        const { label, parts } = answers[place];
        const names = parts?.map((part) => part.label).join() ?? label;
        return answer.label ? { ...answer, swatch: swatchOf(names) ?? EVERY_COLOUR } : answer;
      }),
    };
  });
  return { ...bundle, questions };
}
