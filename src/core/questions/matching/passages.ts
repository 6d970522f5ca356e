import { hashOf } from "../../lib/hash.ts";
import { keyOf } from "../../lib/text.ts";
import { type Attribute, itemsIn } from "../../shop/attribute.ts";
import { readYesNo } from "../../shop/cells.ts";
import { cellOf } from "../../shop/column.ts";
import { isListingField, type Listing, listingsOf } from "../../shop/listing.ts";
import type { Product } from "../../shop/product.ts";
import { isSizeOption, roleOf } from "../../shop/roles.ts";
import type { Catalog } from "../../shop/shop.ts";

/** One thing that the catalog says of a product: a field's value, a tag, its title or a sentence of its description. */
export type Passage = {
  source: "type" | "field" | "option" | "tag" | "title" | "description";
  /** The name of its field or option. */
  field?: string;
  text: string;
  /** It is not about this product as a whole, so it may speak against a must-have but for nothing. */
  aside?: boolean;
  /** It is one of a description's first sentences, which say what the product is. */
  opening?: boolean;
  /** The product's brand, where the text names it. "Simple Joys" does not say that a dress is simple. */
  brand?: string;
};

/** Feeds often run their bullet points together: "…for a casual dayEffortless style: …". */
const SENTENCE_END = /(?<=[.!?])\s+|\n|(?<=\p{Ll}{2}[.!])(?=\p{Lu})|(?<=\p{Ll}{3})(?=\p{Lu}[\p{L} &-]{3,40}:)/u;
/** A question, or a sentence about another product. */
const ASIDE =
  /\?$|\b(pairs?( it| this| them)? (\w+ )?with (our|the)|(follow|use|combine)( up| it| this)? with our|(try|see|shop|browse) our|check out|also (available|comes? in)|unlike|auch (als|erhältlich)|existe aussi|également disponible|también disponible|também disponível)/i;
/** A list of ingredients names every trace, and a warning names whom it is not for. */
const SMALL_PRINT = /^\W*(other )?(ingredient|zutaten|ingrédient|warning|caution|advertencia|warnhinweis)\p{L}*\s*:/iu;
const OTHERS_WORDS = /review|testimonial|faq/i;
const CONTENTS = /ingredi|ingrédi|zutaten|inhaltsstoffe|allerg|al[eé]rg|contains|composi|material/i;
const OPENING_SENTENCES = 2;
/** A longer value is a slogan or a note, not a fact about the product. */
const MOST_VALUE_WORDS = 5;
/** Below this many products, a sentence that most share may still be true of each. */
const FEWEST_SHARING = 4;

/** What the catalog says of each product, by its place. */
export function passagesOf({ products, productAttributes }: Catalog): (product: number) => Passage[] {
  const listings = listingsOf(products, productAttributes);
  const sentences = listings.map(({ description }) => [...new Set(sentencesIn(description))]);
  const uses = new Map<string, number>();
  for (const sentence of sentences.flat()) uses.set(sentence, (uses.get(sentence) ?? 0) + 1);
  const most = Math.max(FEWEST_SHARING, sentences.filter(({ length }) => length > 0).length / 2);

  const ids = new Set(products.map(({ id }) => id));
  const fields = productAttributes
    .filter(isFact)
    .map((attribute) => ({ attribute, byCode: attribute.values.map((cell) => fieldPassages(attribute, cell, ids)) }));

  return (product) => [
    ...fields.flatMap(({ attribute, byCode }) => (cellOf(attribute, product) ? byCode[attribute.codes[product]] : [])),
    ...optionPassages(products[product]),
    ...labelPassages(listings[product]),
    ...sentences[product].map((text, place): Passage => ({
      opening: place < OPENING_SENTENCES,
      source: "description",
      text,
      brand: brandIn(text, listings[product]),
      aside: (uses.get(text) ?? 0) > most || ASIDE.test(text) || SMALL_PRINT.test(text),
    })),
  ];
}

/** A number for each product that changes whenever its passages may have. */
export function textHashesOf({ products, productAttributes }: Catalog): number[] {
  const columns = productAttributes
    .filter((attribute) => isFact(attribute) || isListingField(attribute.column ?? attribute.name))
    .map(({ name, type, values, codes }) => ({
      codes,
      hashes: values.map((cell) => (cell ? hashOf(cell, hashOf(name + type)) : 0)),
    }));
  return products.map(({ name, variants }, product) => {
    const own = hashOf(name + variants.map(({ options }) => Object.values(options)).join());
    return columns.reduce((hash, { codes, hashes }) => (hash + hashes[codes[product]]) >>> 0, own);
  });
}

function isFact({ name, column = name, type, derived }: Attribute): boolean {
  if (derived || isListingField(column) || !saysMore(name) || OTHERS_WORDS.test(name)) return false;
  return type !== "number" && (type !== "text" || CONTENTS.test(name));
}

/** The name of a colour, a size or a brand says nothing of what a product is good for: "Powder blue". */
function saysMore(field: string): boolean {
  return roleOf(field) === "other" && !isSizeOption(field);
}

export function sentencesIn(text: string): string[] {
  return text.split(SENTENCE_END).flatMap((sentence) => sentence.trim() || []);
}

function fieldPassages({ name: field, type }: Attribute, cell: string, productIds: Set<string>): Passage[] {
  if (type === "yes-no") return [{ source: "field", text: readYesNo(cell) ? field : `Not ${field}` }];
  return (type === "text" ? sentencesIn(cell) : itemsIn(cell, type)).flatMap((text): Passage | [] => {
    const aside = type === "text" || text.endsWith("?") || keyOf(text).split(" ").length > MOST_VALUE_WORDS;
    // "Related products" lists other products' handles.
    return productIds.has(text) || (aside && !CONTENTS.test(field)) ? [] : { source: "field", field, text, aside };
  });
}

function optionPassages({ variants }: Product): Passage[] {
  const stated = variants.flatMap(({ options }) =>
    Object.entries(options).filter(([name, text]) => text && saysMore(name)),
  );
  return [...Map.groupBy(stated, String).values()].map(([[field, text]]) => ({ source: "option", field, text }));
}

/** In a sentence, a brand of one word may be just that word. */
function brandIn(text: string, { brand, title }: Listing): string | undefined {
  return (text === title ? brand : brand.includes(" ")) && text.toLowerCase().includes(brand) ? brand : undefined;
}

function labelPassages(listing: Listing): Passage[] {
  const { title, type, tags } = listing;
  return [
    ...tags.map((tag): Passage => {
      const [, field, text = tag] = /^([^:]+)[:_] ?(.+)$/.exec(tag) ?? [];
      return { source: "tag", field, text };
    }),
    ...(type ? type.split("|") : []).map((text): Passage => ({ source: "type", text })),
    { source: "title", text: title, brand: brandIn(title, listing) },
  ];
}
