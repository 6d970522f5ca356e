import { keyOf } from "../lib/text.ts";

export type FacetRole = "type" | "audience" | "size" | "price" | "brand" | "colour" | "other";

const ROLES: [FacetRole, RegExp][] = [
  ["type", /^((product )?(type|(sub ?)?category)|(sub|unter)?kategorie|produkt(art|typ)|catégorie|categor[ií]a|tipo)$/],
  ["audience", /^(audience|(target )?gender|geschlecht|sexe|sexo( objetivo)?|who (it is|is it) for\??)$/],
  ["size", /^(size|größe|grösse|taille|talla|taglia|maat|tama(ño|nho)|pointure|schuhgröße)$/],
  ["brand", /^(vendor|brand|make|manufacturer|marke|hersteller|marque|marca)$/],
  ["colour", /^(colou?rs?|farbe|couleur|cor)$/],
];

const BACK_OFFICE = new Set(
  `supplier warehouse bin internal private note sku barcode ean gtin id code tax sale sold rank revenue turnover view click
  conversion commission order reorder return refund stock inventory qty quantity`.split(/\s+/),
);

/** What an attribute or an option of this name is to a shopper. */
export function roleOf(name: string): FacetRole {
  return ROLES.find(([, names]) => names.test(keyOf(name)))?.[0] ?? "other";
}

/** "Frame size" and "Size" are one question to a shopper who has already chosen a type of product. */
export function isSizeOption(name: string): boolean {
  return wordsOf(name).some((word) => /^(size|größe|grösse|taille|talla|taglia|maat)$/.test(word));
}

/** These help to rank, but are not put to shoppers. Tags are among them: "Things we love", "Clearance". */
export function isBackOffice(name: string): boolean {
  return keyOf(name) === "tags" || wordsOf(name).some((word) => BACK_OFFICE.has(word.replace(/s$/, "")));
}

function wordsOf(name: string): string[] {
  return keyOf(name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).split(/\P{L}+/u);
}
