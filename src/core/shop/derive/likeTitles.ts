import { tally } from "../../lib/text.ts";
import { endsWithNoun, type Language } from "../language.ts";
import { headOf, typeWords } from "../productTypes.ts";

const FEWEST_ALIKE = 3;
const LEAST_AGREEING = 0.8;

/** Gives a product without a type that of the products whose titles have the same noun, where those agree. */
export function typesOfLikeTitles(titles: string[], types: string[][], language: Language): string[][] {
  const nouns = titles.map((title) => {
    const words = typeWords(headOf(title)).filter((word) => /^\p{L}{3,}$/u.test(word));
    return words.at(endsWithNoun(language) ? -1 : 0);
  });
  const usual = new Map(
    Array.from(
      Map.groupBy(types.keys(), (row) => nouns[row]),
      ([noun, rows]) => {
        const stated = rows.flatMap((row) => types[row].join("|") || []);
        const [type = "", count = 0] = tally(stated).at(0) ?? [];
        return [noun, noun && count >= Math.max(FEWEST_ALIKE, LEAST_AGREEING * stated.length) ? type.split("|") : []];
      },
    ),
  );
  return types.map((own, row) => (own.length > 0 ? own : (usual.get(nouns[row]) ?? [])));
}
