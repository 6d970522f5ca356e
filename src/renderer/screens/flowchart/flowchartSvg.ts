import { escapeUTF8 } from "entities/escape";
import { type OutlineStep, viaText, stepsBelow } from "../../../core/publish/outline.ts";
import { percent } from "../../../core/lib/text.ts";
import { CARD, layOut } from "./layout.ts";

/** The width of a text in a CSS font. */
export type Measure = (text: string, font: string) => number;

export type Drawing = { svg: string; width: number; height: number };

const FAMILY = "Arial, Helvetica, sans-serif";
const [LINE, PAD, MARGIN, HEADING] = [17, 12, 28, 56];
const WIDTH = CARD.width + 24;
/** A file is read on paper and in other programs, so it has colours of its own. */
const STYLES = {
  via: { size: 13, weight: 700, colour: "#0b7261", lines: 5 },
  share: { size: 11, weight: 400, colour: "#5a6572", lines: 1 },
  product: { size: 12, weight: 400, colour: "#1c2430", lines: 2 },
  question: { size: 13, weight: 700, colour: "#1c2430", lines: 4 },
  answers: { size: 11, weight: 400, colour: "#5a6572", lines: 4 },
  title: { size: 20, weight: 700, colour: "#1c2430", lines: 1 },
};
type Style = (typeof STYLES)[keyof typeof STYLES];
type Line = { text: string; style: Style };

/** The flowchart from this step on, unfolded, as SVG that needs no font, picture or script from elsewhere. */
export function flowchartSvg(
  outline: OutlineStep,
  heading: { title: string; note: string },
  measure: Measure,
): Drawing {
  const wrap = (text: string, style: Style, width = WIDTH - 2 * PAD) =>
    wrapped(text, width, style.lines, (line) => measure(line, `${style.weight} ${style.size}px ${FAMILY}`)).map(
      (line) => ({ text: line, style }),
    );
  const cards = layOut(outline, new Set(stepsBelow(outline).map(({ id }) => id)), (step) => [step]).map((placed) => {
    const { share, products, question, branches, fallbacks } = placed.step;
    const top = [
      ...wrap(viaText(placed.step), STYLES.via),
      ...(share > 0 ? wrap(`${percent(share)} of the total`, STYLES.share) : []),
      ...products.flatMap(({ name }, place) => wrap(`${place + 1}. ${name}`, STYLES.product)),
    ];
    // Answers that all go one way are on no branch, and would be missing from the picture.
    const foot = question
      ? [
          ...wrap(question.text, STYLES.question),
          ...(branches.length < 2 ? wrap(question.answers.join(" · "), STYLES.answers) : []),
          ...(fallbacks.length > 0 ? wrap(`After “Not sure”: ${fallbacks.join(" ")}`, STYLES.answers) : []),
        ]
      : wrap("Shows the results", STYLES.share);
    return { ...placed, top, foot, height: (top.length + foot.length) * LINE + 3 * PAD };
  });

  // The screen's layout, stretched until the tallest card fits, since a file has no tooltip for what is cut off.
  const tallest = Math.max(...cards.map(({ height }) => height));
  const highest = Math.min(...cards.map(({ y }) => y));
  const placeOf = new Map(
    cards.map(({ step, x, y }) => [
      step,
      {
        left: Math.round(MARGIN + (x * WIDTH) / CARD.width),
        middle: Math.round(MARGIN + HEADING + tallest / 2 + ((y - highest) * tallest) / CARD.height),
      },
    ]),
  );
  const places = [...placeOf.values()];
  const width = Math.max(3 * WIDTH, ...places.map(({ left }) => left + WIDTH)) + MARGIN;
  const height = Math.ceil(Math.max(...places.map(({ middle }) => middle)) + tallest / 2 + MARGIN);

  const drawn = cards.map(({ parent, top, foot, height: tall }, index) => {
    const { left, middle } = places[index];
    const from = parent && placeOf.get(parent);
    const bend = from && (from.left + WIDTH + left) / 2;
    const rule = 1.5 * PAD + top.length * LINE;
    return [
      from
        ? `<path d="M${from.left + WIDTH} ${from.middle}H${bend}V${middle}H${left}" fill="none" stroke="#8b97a3" stroke-width="1.5"/>`
        : "",
      `<g transform="translate(${left} ${middle - tall / 2})">`,
      `<rect width="${WIDTH}" height="${tall}" rx="10" fill="#fff" stroke="#b6c0c8"/>`,
      `<path d="M0 ${rule}H${WIDTH}" stroke="#dee2e6"/>`,
      texts(top, PAD, PAD),
      texts(foot, PAD, rule + PAD / 2),
      "</g>",
    ].join("");
  });
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FAMILY}">`,
    `<title>${xml(heading.title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#f6f8f9"/>`,
    texts(wrap(heading.title, STYLES.title, width - 2 * MARGIN), MARGIN, MARGIN),
    texts(wrap(heading.note, STYLES.product, width - 2 * MARGIN), MARGIN, MARGIN + 22),
    ...drawn,
    "</svg>\n",
  ].join("\n");
  return { svg, width, height };
}

function texts(lines: Line[], x: number, top: number): string {
  return lines
    .map(
      ({ text, style: { size, weight, colour } }, row) =>
        `<text x="${x}" y="${top + row * LINE + 13}" font-size="${size}" font-weight="${weight}" fill="${colour}">${xml(text)}</text>`,
    )
    .join("");
}

/** XML has no way to write most control characters. */
function xml(text: string): string {
  return escapeUTF8(text.toWellFormed().replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, " "));
}

/** Breaks between words, and inside one that is wider than a line. What does not fit the last line becomes "…". */
function wrapped(text: string, width: number, most: number, widthOf: (line: string) => number): string[] {
  const lines = [""];
  for (const word of text.split(/(?<=\s)/)) {
    for (const piece of widthOf(word) > width ? Array.from(word) : [word]) {
      const last = lines.length - 1;
      if (widthOf((lines[last] + piece).trimEnd()) <= width) lines[last] += piece;
      else if (lines.length < most) lines.push(piece);
      else return lines.with(last, `${lines[last].trimEnd()}…`);
    }
  }
  return lines.map((line) => line.trimEnd());
}
