import type { Curation } from "../finder/curation.ts";
import type { Fit } from "../finder/fit.ts";
import { byText, keyOf } from "../lib/text.ts";
import { STRENGTH, strengthsOf } from "../questions/matching/matches.ts";
import type { Question } from "../questions/question.ts";
import type { Attribute } from "../shop/attribute.ts";
import type { Owner } from "../shop/edits/edit.ts";
import { offersOf } from "../shop/facets.ts";
import { attributeKey } from "../shop/scope.ts";
import { extraSettings } from "./look/extraSettings.ts";
import { specsOf } from "./look/specs.ts";
import type { BundledFinder } from "./toBundle.ts";

/** A column that is not public already, and what a bundle would tell of it. */
export type Exposure = { id: string; owner: Owner; name: string; uses: string[]; values: string[] };

type Use = { id: string; owner: Owner; name: string; use: string; question?: string; values: string[] };

/** What an approval is kept under. It outlives a renaming. */
function columnId(owner: Owner, column: string): string {
  return `${owner}:${keyOf(column)}`;
}

/**
 * The columns that need the merchandiser's approval before these finders go out: every column about shoppers, and
 * those about products that the shop's site does not show. `attributes` are all of the products', hidden ones too.
 */
export function exposuresOf(finders: BundledFinder[], attributes: Attribute[]): Exposure[] {
  const unpublished = attributes.filter(({ isPublic }) => !isPublic);
  const names = new Map(unpublished.map((each) => [columnId("products", attributeKey(each)), each.name]));
  const uses = finders
    .flatMap((finder) => [...questionUses(finder), ...comparisonUses(finder), ...matchUses(finder)])
    .filter(({ id, owner }) => owner === "shoppers" || names.has(id));
  return Array.from(
    Map.groupBy(uses, ({ id }) => id),
    ([id, own]) => ({
      id,
      owner: own[0].owner,
      name: names.get(id) ?? own[0].name,
      uses: Array.from(
        Map.groupBy(own, ({ use }) => use),
        ([use, all]) =>
          [use, [...new Set(all.flatMap(({ question }) => (question ? `“${question}”` : [])))].join(", ")]
            .join(" ")
            .trim(),
      ),
      values: [...new Set(own.flatMap(({ values }) => values))].filter(Boolean),
    }),
  ).toSorted((a, b) => byText(a.id, b.id));
}

/** The ids of the columns that a finder asks about, or that were picked for its comparison. */
export function columnsShownBy({ questions }: Fit, { extras }: Curation): string[] {
  const compared = extras?.compare === false ? [] : (extras?.compareOn ?? []);
  return [
    ...questions.flatMap((question) => columnOf(question)?.id ?? []),
    ...compared.map((facet) => columnId("products", facet)),
  ];
}

function columnOf(question: Question): Pick<Use, "id" | "owner" | "name"> | undefined {
  const { source, column, filter } = question.whether?.question ?? question;
  if (filter) return { id: columnId("products", filter.facet), owner: "products", name: column };
  return source === "shoppers" ? { id: columnId("shoppers", column), owner: "shoppers", name: column } : undefined;
}

function questionUses({ fit, bundle }: BundledFinder): Use[] {
  return fit.questions.flatMap((question, index) => {
    const column = columnOf(question);
    const { text, answers } = bundle.questions[index];
    return column ? { ...column, use: "Asked as", question: text, values: answers.map(({ label }) => label) } : [];
  });
}

function comparisonUses(finder: BundledFinder): Use[] {
  const { fit, curation, storefront, bundle } = finder;
  if (!bundle.extras?.specs) return [];
  const offers = offersOf(storefront);
  const rows = new Set(extraSettings(fit, storefront, curation.extras).compareOn);
  return storefront.productAttributes
    .flatMap((attribute) => (!attribute.isPublic && rows.has(attributeKey(attribute)) ? attributeKey(attribute) : []))
    .flatMap((facet) =>
      specsOf(bundle, finder, offers, [facet]).map(({ name, values }) => ({
        id: columnId("products", facet),
        owner: "products",
        name,
        use: "Shown in Compare",
        values,
      })),
    );
}

/** A tick beside a product, or its absence under a must-have, repeats what the column says of it. */
function matchUses({ fit, storefront }: BundledFinder): Use[] {
  const advice = fit.questions.filter((question) => question.advice);
  if (advice.length === 0) return [];
  const products = storefront.products.map((product) => ({ ...product, name: "", variants: [] }));
  return storefront.productAttributes
    .filter(({ isPublic }) => !isPublic)
    .flatMap((attribute) =>
      strengthsOf({ ...storefront, products, productAttributes: [attribute] }, advice).flatMap((byAnswer, at) => {
        const { text, answers } = advice[at];
        const told = answers.filter((_, answer) => byAnswer[answer].some((match) => match !== STRENGTH.UNKNOWN));
        if (told.length === 0) return [];
        return {
          id: columnId("products", attributeKey(attribute)),
          owner: "products",
          name: attribute.name,
          use: "Tells which products suit",
          question: text,
          values: told.map(({ label }) => label),
        };
      }),
    );
}

/** Whether it was learned before products with few shoppers were pooled. */
export function mayTellOfBuyers({ fit }: BundledFinder): boolean {
  return !fit.pooled && fit.shoppers > 0;
}

const MOST_LISTED = 12;

/** As in “Credit risk” (about shoppers): Bad payer; Good payer. */
export function exposureText({ owner, name, values }: Exposure): string {
  const more = values.length > MOST_LISTED ? [`and ${values.length - MOST_LISTED} more`] : [];
  return `“${name}” (about ${owner}): ${[...values.slice(0, MOST_LISTED), ...more].join("; ")}`;
}
