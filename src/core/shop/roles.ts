import { memoised } from "../lib/memo.ts";
import { keyOf } from "../lib/text.ts";

export type FacetRole = "type" | "audience" | "size" | "price" | "brand" | "colour" | "other";

const ROLES: [FacetRole, RegExp][] = [
  ["type", /^((product )?(type|(sub ?)?category)|(sub|unter)?kategorie|produkt(art|typ)|catégorie|categor[ií]a|tipo)$/],
  ["audience", /^(audience|(target )?gender|geschlecht|sexe|sexo( objetivo)?|who (it is|is it) for\??)$/],
  ["size", /^(size|größe|grösse|taille|talla|taglia|maat|tama(ño|nho)|pointure|schuhgröße)$/],
  ["brand", /^(vendor|brand|make|manufacturer|marke|hersteller|marque|marca)$/],
  ["colour", /^(colou?rs?|farbe|couleur|cor)$/],
];

/** What an attribute or an option of this name is to a shopper. */
export function roleOf(name: string): FacetRole {
  return roles(name).role;
}

// Both are asked of each option of each variant.
const roles = memoised((name: string) => ({
  role: ROLES.find(([, names]) => names.test(keyOf(name)))?.[0] ?? "other",
}));

/** "Frame size" and "Size" are one question to a shopper who has already chosen a type of product. */
export const isSizeOption = memoised((name: string) =>
  wordsOf(name).some((word) => /^(size|größe|grösse|taille|talla|taglia|maat)$/.test(word)),
);

function wordsOf(name: string): string[] {
  return keyOf(name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).split(/\P{L}+/u);
}

/** The columns in which platforms keep a product's average rating and the number of its reviews, as `keyOf` spells them. */
export const RATING = /^((wc )?average|product) rating$/;
export const RATING_COUNT = /^((wc )?review|product rating) count$/;
