import type { Bundle } from "../../../walk/bundle.ts";
import { counted } from "../../lib/text.ts";

/** One kind of thing that an export makes public, and the part of the bundle that holds it. */
export type Content = { name: string; detail: string; data: unknown };

/** All that is in a bundle, in plain words. What is not known here is listed last, so nothing goes unlisted. */
export function contentsOf(bundle: Bundle, mayTellOfBuyers = false): Content[] {
  const { products, offers, facets, belief, questions, steps, rules, pictures, companions, tracking, extras, ...rest } =
    bundle;
  const { variants, cartIds, wasPrices, specs, wordTable, brands, blurbs, ratings, ratingCounts, ...others } =
    extras ?? {};
  const { colourGroups, colourNames, colourSwatches, families, setPlaces, ...settings } = others;
  const { test, ...reporting } = tracking ?? {};
  const evidence = questions.flatMap(({ answers }) =>
    answers.flatMap((answer) => [answer.evidence ?? [], answer.unticked ?? []]),
  );
  const rankings = steps.flatMap(({ scores }) => (scores ? [scores] : []));
  const flowchart = {
    questions: questions.map((question) => ({
      ...question,
      answers: question.answers.map((answer) => ({ ...answer, evidence: undefined, unticked: undefined })),
    })),
    steps: steps.map((step) => ({ ...step, scores: undefined })),
  };

  const listed: [present: unknown, name: string, detail: string, data: unknown][] = [
    [
      true,
      counted(products.length, "product"),
      "The id, name, link and picture address of each product on sale.",
      [products, colourGroups, colourNames, colourSwatches, families, setPlaces],
    ],
    [
      true,
      counted(offers.length, "variant"),
      `Those in stock: the price of each${wasPrices ? ", any was-price" : ""}${variants ? ", its options," : ""} and which filters it fits.`,
      [offers, facets, variants, cartIds, wasPrices],
    ],
    [questions.length, "Questions", "Their wording and answers, and the flowchart.", flowchart],
    [
      true,
      "Relative popularity",
      "A reader can tell roughly which products are liked more than others, but no counts.",
      belief,
    ],
    [
      rankings.length + evidence.flat().length,
      "Scores",
      `How well each product suits each answer. ${
        mayTellOfBuyers
          ? "An older Asktree learned these, and a product's few buyers can show in them. Learn again to mend that."
          : "None rests on fewer than five shoppers: a product with fewer is counted together with similar ones."
      }`,
      [evidence, rankings],
    ],
    [
      brands ?? blurbs,
      "Brands and descriptions",
      "Each product's brand, and one sentence of its description.",
      [brands, blurbs],
    ],
    [ratings, "Stars", "Each product's average rating, and how many reviews it rests on.", [ratings, ratingCounts]],
    [rules?.length, "Your rules", "Which products they pin, boost, bury or leave out, but not why.", rules],
    [pictures?.length, "Answer pictures", "Those that you added, and any taken from products.", pictures],
    [
      specs?.length,
      "Comparison table",
      `For each product: ${specs?.map(({ name }) => `“${name}”`).join(", ")}.`,
      specs,
    ],
    [
      wordTable,
      "Shoppers' own words",
      "Single words that five or more reviewers used, and the products that each points to.",
      wordTable,
    ],
    [companions, "Related products", "Which are alike, and which five or more shoppers chose together.", companions],
    [tracking, "Reporting", "Where answers are reported, with the address if you gave one.", reporting],
    [test?.rival, "The A/B test's other version", "A second finder, with the same kinds of things in it.", test],
    [true, "Look and settings", "The finder's name, colours, texts and switches.", [rest, settings]],
  ];
  return listed.flatMap(([present, name, detail, data]) => (present ? [{ name, detail, data }] : []));
}
